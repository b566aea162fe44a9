import { sniffMediaType } from '../reply-helpers.js';
import { toBase64 } from './bytes.js';

/** By file extension, which is also the name of the format in requests. The first of a type is its usual one. */
const MEDIA_TYPES = new Map([
  ['png', 'image/png'],
  ['jpg', 'image/jpeg'],
  ['jpeg', 'image/jpeg'],
  ['webp', 'image/webp'],
  ['gif', 'image/gif'],
  ['svg', 'image/svg+xml'],
  ['mp3', 'audio/mpeg'],
  ['mpga', 'audio/mpeg'],
  ['wav', 'audio/wav'],
  ['ogg', 'audio/ogg'],
  ['opus', 'audio/ogg'],
  ['flac', 'audio/flac'],
  ['aac', 'audio/aac'],
  ['m4a', 'audio/mp4'],
  ['mp4', 'audio/mp4'],
  ['webm', 'audio/webm'],
  ['pcm', 'audio/pcm'],
]);

/** The media type of a format or file extension, such as `mp3`. */
export function mediaTypeOfFormat(format: string | undefined): string | undefined {
  return MEDIA_TYPES.get(format?.toLowerCase() ?? '');
}

/** The usual file extension for a media type, without the dot. */
export function extensionOf(mediaType: string): string | undefined {
  const bare = mediaType.replace(/;.*/, '').replace('/x-', '/').toLowerCase();
  const subtype = bare.slice(bare.indexOf('/') + 1);
  return [...MEDIA_TYPES].find(([, type]) => type === bare)?.[0] ?? (MEDIA_TYPES.has(subtype) ? subtype : undefined);
}

/** The media type that the first bytes of an image or a sound show. */
export function mediaTypeOfBytes(bytes: Uint8Array, kind: 'image' | 'audio'): string | undefined {
  const head = String.fromCharCode(...bytes.subarray(0, 12));
  if (kind === 'audio') {
    if (head.startsWith('ftyp', 4)) return 'audio/mp4';
    if (head.startsWith('\x1aE\xdf\xa3')) return 'audio/webm';
    if (/^\xff[\xf0\xf1\xf8\xf9]/.test(head)) return 'audio/aac';
    if (/^(ID3|\xff[\xe2\xe3\xf2\xf3\xfa\xfb])/.test(head)) return 'audio/mpeg';
  }
  return sniffMediaType(toBase64(bytes.subarray(0, 12)), kind);
}

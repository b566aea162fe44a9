import type { JsonObject } from '@hermes/provider-core';
import type { MediaPart, ProtocolRequest } from '@hermes/provider-core/protocol';
import type { BlockKind, Traits } from './traits.js';

const OFFICE = 'application/vnd.openxmlformats-officedocument';

const FORMATS = new Map<string, [BlockKind, string]>([
  ['image/png', ['image', 'png']],
  ['image/jpeg', ['image', 'jpeg']],
  ['image/jpg', ['image', 'jpeg']],
  ['image/gif', ['image', 'gif']],
  ['image/webp', ['image', 'webp']],
  ['application/pdf', ['document', 'pdf']],
  ['application/msword', ['document', 'doc']],
  [`${OFFICE}.wordprocessingml.document`, ['document', 'docx']],
  ['application/vnd.ms-excel', ['document', 'xls']],
  [`${OFFICE}.spreadsheetml.sheet`, ['document', 'xlsx']],
  ['application/json', ['document', 'txt']],
  ['text/csv', ['document', 'csv']],
  ['text/html', ['document', 'html']],
  ['text/markdown', ['document', 'md']],
  ['text/plain', ['document', 'txt']],
  ['video/mp4', ['video', 'mp4']],
  ['video/mpeg', ['video', 'mpeg']],
  ['video/quicktime', ['video', 'mov']],
  ['video/webm', ['video', 'webm']],
  ['video/x-matroska', ['video', 'mkv']],
  ['audio/wav', ['audio', 'wav']],
  ['audio/mp3', ['audio', 'mp3']],
  ['audio/mpeg', ['audio', 'mp3']],
  ['audio/flac', ['audio', 'flac']],
  ['audio/ogg', ['audio', 'ogg']],
]);

function formatOf({ mediaType, url }: MediaPart): [BlockKind, string] | undefined {
  const type = mediaType.toLowerCase();
  const extension = url?.slice(url.lastIndexOf('.') + 1).toLowerCase();
  const named =
    extension && [...FORMATS].find(([type, [, format]]) => format === extension || type === `image/${extension}`);
  return named ? named[1] : FORMATS.get(type.startsWith('text/') && !FORMATS.has(type) ? 'text/plain' : type);
}

/** Makes the media blocks of one request. What the model cannot take becomes a note that says so. */
export function mediaEncoder(
  { adjust }: ProtocolRequest,
  traits: Traits,
): (part: MediaPart, fromUser: boolean) => JsonObject {
  let documents = 0;
  return (part, fromUser) => {
    const note = (reason: string): JsonObject => {
      adjust(part.path, 'dropped', reason);
      const what = [part.type, part.filename ?? part.url ?? part.fileId].filter(Boolean).join(' ');
      return { text: `[${what} not attached: ${reason}]` };
    };
    if (!fromUser) return note('only a user turn can hold media');
    const inS3 = part.url?.startsWith('s3://');
    if (!part.base64 && !inS3) return note('Converse takes inline data, not a link or a file id');
    const [kind, format] = formatOf(part) ?? [];
    if (!kind) return note(`Converse has no format for ${part.mediaType}`);
    if (!traits.media.includes(kind)) return note(`this model takes no ${kind}`);

    const source = inS3 ? { s3Location: { uri: part.url } } : { bytes: part.base64 };
    if (kind !== 'document') return { [kind]: { format, source } };
    // A name must be unique in the request, and hold only letters, digits, hyphens, brackets and single spaces.
    const label = (part.filename ?? '').slice(0, 100).replace(/[^A-Za-z\d()[\]-]+/g, ' ');
    return { document: { format, name: `Document ${++documents} ${label.trim()}`.trim(), source } };
  };
}

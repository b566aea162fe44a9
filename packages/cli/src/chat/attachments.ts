import type { ChatResult, Media } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asString } from '@hermes/provider-core/json';
import { saveNewFile } from '../new-file.js';
import { note, stdout, warn } from '../terminal/screen.js';
import { oneLine } from '../terminal/text.js';

/** The vendor names the type, so only those of pictures, sound and documents choose a file's extension. */
const EXTENSIONS =
  /^(?:image|audio|video|application|text)\/(png|jpeg|gif|webp|wav|ogg|flac|aac|pcm|mp4|webm|pdf|csv|json)\b/i;

function extensionOf(mediaType: string): string {
  if (/^audio\/(mpeg|mp3)/i.test(mediaType)) return 'mp3';
  if (/^audio\/l16/i.test(mediaType)) return 'pcm';
  return EXTENSIONS.exec(mediaType)?.[1]?.toLowerCase().replace('jpeg', 'jpg') ?? 'bin';
}

function showMedia({ mediaType, base64, url = '', transcript }: Media): void {
  const type = oneLine(mediaType);
  if (transcript) stdout.line(transcript);
  try {
    const nameOf = (number: number): string => `reply-${number}.${extensionOf(mediaType)}`;
    if (base64) note(`Saved ${type} to ${saveNewFile(nameOf, Buffer.from(base64, 'base64'))}`);
    else note(`Generated ${type}: ${oneLine(url)}`);
  } catch (error) {
    warn(`The ${type} could not be saved: ${messageOf(error)}. --json prints it as base64.`);
  }
}

/** Saves a reply's media, names the blocks that cannot be shown, and lists its sources. */
export function showAttachments({ parts, sources }: ChatResult): void {
  for (const part of parts) {
    if (part.type === 'media') showMedia(part);
    if (part.type === 'vendor_tool') note(`The provider ran ${oneLine(part.name)}.`);
    if (part.type !== 'unknown') continue;
    const kind = asString(part.data.type) || Object.keys(part.data).join(', ');
    note(`The reply also holds a block that only --json shows: ${oneLine(kind)}.`);
  }
  // The text may point at them by number, so they go wherever it goes.
  if (sources.length) stdout.line('\nSources:');
  for (const [i, { url, title }] of sources.entries())
    stdout.line(`[${i + 1}] ${oneLine([title, url].filter(Boolean).join(' '))}`);
}

import { writeFile } from 'node:fs/promises';
import type { ChatResult, Media } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asString } from '@hermes/provider-core/json';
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

/** Writes a file into the current folder, under the first name that is free. */
async function save({ mediaType, base64 = '' }: Media): Promise<string> {
  const bytes = Buffer.from(base64, 'base64');
  for (let number = 1; ; number++) {
    const file = `reply-${number}.${extensionOf(mediaType)}`;
    try {
      await writeFile(file, bytes, { flag: 'wx' });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    }
  }
}

async function showMedia(media: Media): Promise<void> {
  const type = oneLine(media.mediaType);
  if (media.transcript) stdout.line(media.transcript);
  if (!media.base64) return note(`Generated ${type}: ${oneLine(media.url ?? '')}`);
  await save(media).then(
    (file) => note(`Saved ${type} to ${file}`),
    (error: unknown) => warn(`The ${type} could not be saved: ${messageOf(error)}. --json prints it as base64.`),
  );
}

/** Saves a reply's media, names the blocks that cannot be shown, and lists its sources. */
export async function showAttachments({ parts, sources }: ChatResult): Promise<void> {
  for (const part of parts) {
    if (part.type === 'media') await showMedia(part);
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

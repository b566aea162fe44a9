import { readFileSync, statSync } from 'node:fs';
import type { ContentPart } from '@hermes/provider-core';
import { refuse } from '../failure.js';
import { MAX_INPUT_BYTES } from './stdin.js';

const TYPES = ['image/png', 'image/jpeg', 'image/gif', 'image/webp'];

async function dataUrl(file: string): Promise<string> {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) refuse(`There is no image file at ${file}.`);
  if (stats.size > MAX_INPUT_BYTES) refuse(`${file} is larger than the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB.`);
  const bytes = readFileSync(file);
  const { filetypemime } = await import('magic-bytes.js');
  const type = filetypemime(bytes).find((one) => TYPES.includes(one));
  if (!type) refuse(`${file} is not a PNG, JPEG, GIF or WebP image. Convert it to one of those.`);
  return `data:${type};base64,${bytes.toString('base64')}`;
}

/** A file, or a URL for the provider to fetch, as part of a message. */
export async function imagePart(source: string): Promise<ContentPart> {
  return { type: 'image_url', image_url: { url: /^https?:\/\//i.test(source) ? source : await dataUrl(source) } };
}

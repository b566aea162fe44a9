import { accessSync, constants, statSync, writeFileSync } from 'node:fs';
import { dirname, extname } from 'node:path';
import { messageOf } from '@hermes/provider-core/hooks';
import { extensionOf, mediaTypeOfFormat } from '@hermes/provider-core/operations';
import { refuse } from '../failure.js';
import { saveNewFile } from '../new-file.js';
import { warn } from '../terminal/screen.js';

/** Refuses a place that cannot take the result, before the result has been paid for. */
export function checkOutput(output: string | undefined, json: boolean | undefined, count = 1): void {
  if (output === '-') {
    if (process.stdout.isTTY) refuse('Standard output is a terminal. Pipe it on, or give -o a file.');
    if (json || count > 1) refuse('With -o -, standard output holds one file and nothing else.');
    return;
  }
  const folder = dirname(output ?? '.');
  try {
    const existing = output === undefined ? undefined : statSync(output, { throwIfNoEntry: false });
    if (existing?.isDirectory() || output?.endsWith('/')) throw new Error('it is a folder');
    accessSync(existing && output ? output : folder, constants.W_OK);
  } catch (error) {
    refuse(`Cannot write to ${output ?? 'this folder'}: ${messageOf(error)}. Choose another file with -o.`);
  }
}

/** Writes under the first free name of `stem.ext`, `stem-2.ext` and so on. */
function saveNew(stem: string, extension: string, bytes: Uint8Array): string {
  return saveNewFile((number) => `${stem}${number > 1 ? `-${number}` : ''}${extension}`, bytes);
}

/** Saves the `index`th file of a result, and gives its path. Only a file that the user named is ever replaced. */
export function save(
  { bytes, mediaType }: { bytes: Uint8Array; mediaType: string },
  { output, stem, index = 0 }: { output: string | undefined; stem: string; index?: number },
): string | undefined {
  if (output === '-' && index === 0) return void process.stdout.write(bytes);
  const fitting = extensionOf(mediaType);
  if (output === undefined || output === '-') return saveNew(stem, `.${fitting ?? 'bin'}`, bytes);
  const extension = extname(output);
  const named = mediaTypeOfFormat(extension.slice(1));
  if (named && fitting && named !== mediaTypeOfFormat(fitting)) warn(`${output} holds ${mediaType}, despite its name.`);
  if (index > 0) return saveNew(output.slice(0, output.length - extension.length), extension, bytes);
  writeFileSync(output, bytes);
  return output;
}

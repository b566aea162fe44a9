import { openAsBlob, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { mediaTypeOfFormat } from '@hermes/provider-core/operations';
import { EXIT } from '../exit.js';
import { refuse } from '../failure.js';
import { readStdin, readStdinBytes } from '../input/stdin.js';
import { note, stdout } from '../terminal/screen.js';
import { checkOutput, save } from './output.js';
import { type OperationFlags, prepare } from './perform.js';

interface MediaFlags extends OperationFlags {
  output?: string;
  image?: string[];
  mask?: string;
  count?: number;
  size?: string;
  voice?: string;
  format?: string;
  language?: string;
}

async function textOf(words: string[], what: string): Promise<string> {
  const isPiped = words.join() === '-' || (!words.length && !process.stdin.isTTY);
  const text = (isPiped ? await readStdin() : words.join(' ')).trim();
  return text || refuse(`There is no ${what}. Give one as an argument, or on standard input.`);
}

/** The file is not read yet, so the client can refuse one that is too large. */
async function openFile(path: string): Promise<File> {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) refuse(`There is no file at ${path}.`);
  return new File([await openAsBlob(path)], basename(path));
}

export async function image(words: string[], flags: MediaFlags): Promise<void> {
  const { output, count: n, size } = flags;
  const perform = await prepare(flags);
  checkOutput(output, flags.json, n);
  const images = await Promise.all((flags.image ?? []).map(openFile));
  const mask = flags.mask === undefined ? undefined : await openFile(flags.mask);
  const prompt = await textOf(words, 'prompt');
  const result = await perform('Drawing', (client, common, options) =>
    client.image({ ...common, prompt, images, mask, n, size }, options),
  );
  const saved = result.images.map(({ bytes, ...about }, index) => ({
    ...about,
    path: bytes && save({ bytes, mediaType: about.mediaType }, { output, stem: 'image', index }),
  }));
  if (result.images.some(({ bytes }) => !bytes)) process.exitCode = EXIT.failed;
  if (flags.json) return stdout.json({ ...result, images: saved });
  if (result.text) note(result.text);
  for (const { path, url } of saved) if (output !== '-') stdout.line(path ?? url ?? '');
}

export async function speech(words: string[], flags: MediaFlags): Promise<void> {
  const { output, voice } = flags;
  const perform = await prepare(flags);
  checkOutput(output, flags.json);
  const extension = extname(output ?? '')
    .slice(1)
    .toLowerCase();
  const implied = mediaTypeOfFormat(extension)?.startsWith('audio/') ? extension.replace('ogg', 'opus') : undefined;
  const input = await textOf(words, 'text');
  const result = await perform('Speaking', (client, common, options) =>
    client.speech({ ...common, input, voice, response_format: flags.format ?? implied }, options),
  );
  const path = save(result.audio, { output, stem: 'speech' });
  if (flags.json) stdout.json({ ...result, audio: { mediaType: result.audio.mediaType, path } });
  else if (path) stdout.line(path);
}

export async function transcribe(path: string, flags: MediaFlags): Promise<void> {
  const perform = await prepare(flags);
  const file = await (path === '-' ? readStdinBytes() : openFile(path));
  const result = await perform('Transcribing', (client, common, options) =>
    client.transcribe({ ...common, file, language: flags.language, response_format: flags.format }, options),
  );
  if (flags.json) stdout.json(result);
  else stdout.line(result.text.trim());
}

import { once } from 'node:events';
import type { EmbedRequest } from '@hermes/provider-client';
import { ProviderError } from '@hermes/provider-core';
import { readTextFile } from '@hermes/provider-core/node';
import { refuse } from '../failure.js';
import { MAX_INPUT_BYTES, readStdin } from '../input/stdin.js';
import { note, stdout } from '../terminal/screen.js';
import { oneLine, printableJson } from '../terminal/text.js';
import { type OperationFlags, prepare } from './perform.js';

interface TextFlags extends OperationFlags {
  file?: string;
  dimensions?: number;
  inputType?: EmbedRequest['input_type'];
  topN?: number;
}

/** The arguments, or else each line that is not blank of the file or of standard input. */
async function readTexts(given: string[], { file }: TextFlags, what: string): Promise<string[]> {
  if (given.length && file !== undefined) refuse(`Give the ${what} as arguments or with --file, not both.`);
  if (given.length) return given;
  let content = '';
  if (file !== undefined && file !== '-')
    content = readTextFile(file, MAX_INPUT_BYTES) ?? refuse(`There is no file at ${file}.`);
  else if (file === '-' || !process.stdin.isTTY) content = await readStdin();
  const lines = content.split(/\r\n?|\n/).filter((line) => line.trim());
  return lines.length
    ? lines
    : refuse(`There are no ${what}. Give them as arguments, with --file, or on standard input.`);
}

async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, 'drain');
}

/** Prints each finished vector with its text. All of them together may be too long for one string. */
async function printVectors(vectors: readonly (number[] | undefined)[], texts: readonly string[]): Promise<void> {
  for (const [index, vector] of vectors.entries())
    if (vector) await write(`{"index":${index},"text":${printableJson(texts[index])},"embedding":[${vector}]}\n`);
}

export async function embed(given: string[], flags: TextFlags): Promise<void> {
  const perform = await prepare(flags);
  const input = await readTexts(given, flags, 'texts');
  const fields = { input, dimensions: flags.dimensions, input_type: flags.inputType };
  const { embeddings, ...rest } = await perform('Embedding', (client, common, options) =>
    client.embed({ ...common, ...fields }, options),
  ).catch(async (error: unknown) => {
    if (error instanceof ProviderError && error.embeddings && !flags.json) {
      await printVectors(error.embeddings, input);
      note(`Printed the ${error.embeddings.filter(Boolean).length} of ${input.length} vectors that were finished.`);
    }
    throw error;
  });
  if (!flags.json) return printVectors(embeddings, input);
  await write('{"embeddings":[');
  for (const [index, vector] of embeddings.entries()) await write(`${index ? ',' : ''}[${vector}]`);
  await write(`],${printableJson(rest).slice(1)}\n`);
}

export async function rerank(query: string, given: string[], flags: TextFlags): Promise<void> {
  const perform = await prepare(flags);
  const documents = await readTexts(given, flags, 'documents');
  const result = await perform('Ranking', (client, common, options) =>
    client.rerank({ ...common, query, documents, top_n: flags.topN }, options),
  );
  if (flags.json) return stdout.json(result);
  for (const { index, score } of result.results)
    stdout.line(['dim', `${score.toFixed(4)}\t${index}\t`], oneLine(documents[index] ?? ''));
}

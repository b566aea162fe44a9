// The copy of models.dev on disk.
import { statSync } from 'node:fs';
import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject, parseJson } from '@hermes/provider-core/json';
import { readTextFile, writeTextFile } from '@hermes/provider-core/node';
import { countModels } from './sources/models-dev.js';
import type { CopyStatus } from './types.js';

const DATA_URL = 'https://models.dev/api.json';
const MAX_MIB = 64;
const MAX_BYTES = MAX_MIB * 2 ** 20;
const TIMEOUT_MS = 60_000;

export interface Copy {
  data: JsonObject;
  status: CopyStatus;
}

/** A copy that is missing or damaged reads as empty, since the other sources can still answer. */
export function readCopy(file: string): Copy {
  const empty = (error?: string): Copy => ({ data: {}, status: { file, models: 0, ...(error && { error }) } });
  try {
    const text = readTextFile(file, MAX_BYTES);
    if (text === undefined) return empty();
    const data = asObject(parseJson(text));
    const models = countModels(data);
    if (models === 0) return empty(`${file} is not the JSON that models.dev publishes. Refresh the catalogue.`);
    return { data, status: { file, models, updatedAt: statSync(file).mtime } };
  } catch (error) {
    return empty(messageOf(error));
  }
}

async function download(send: typeof fetch, signal: AbortSignal | undefined): Promise<string> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const response = await send(DATA_URL, { signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
  const { status, body } = response;
  if (!response.ok) {
    await body?.cancel();
    throw new ProviderError(status >= 500 ? 'server' : 'invalid_response', `it answered HTTP ${status}`, { status });
  }
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    // This use also keeps `timeout` alive. Node 20 may collect a signal that only `AbortSignal.any` holds.
    timeout.throwIfAborted();
    size += chunk.length;
    if (size > MAX_BYTES) throw new ProviderError('invalid_response', `its reply is over the limit of ${MAX_MIB} MiB`);
    chunks.push(chunk);
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks));
  if (countModels(asObject(parseJson(text))) > 0) return text;
  throw new ProviderError('invalid_response', 'its reply lists no models');
}

/** Replaces the copy in one step, and only with a reply that lists models. */
export async function refreshCopy(file: string, send: typeof fetch, signal: AbortSignal | undefined): Promise<void> {
  const text = await download(send, signal).catch((error: unknown) => {
    signal?.throwIfAborted();
    const { kind, status } = error instanceof ProviderError ? error : { kind: 'network' as const, status: undefined };
    // `fetch` says only "fetch failed", and keeps the reason in `cause`.
    const reason = messageOf(asObject(error).cause ?? error);
    const message = `Could not refresh from ${DATA_URL}: ${reason}. The catalogue is unchanged; try again later.`;
    throw new ProviderError(kind, message, { status });
  });
  try {
    writeTextFile(file, text);
  } catch (error) {
    throw new ProviderError(
      'config',
      `Cannot save ${file}: ${messageOf(error)}. Set HERMES_HOME to a writable folder.`,
    );
  }
}

import type { Env } from '@hermes/provider-core';
import { joinBytes } from '@hermes/provider-core/internal';
import type { Pieces, Transport } from '../types.js';

export const BYTES: Pieces<Uint8Array> = {
  from: (text) => new TextEncoder().encode(text),
  withoutComma: (bytes) => bytes.subarray(1),
  join: joinBytes,
};

/** Outside Node there is none: the runtime's own `fetch` sends, with the runtime's own proxy rules. */
export function nativeSender(_env: Env, _dispatcher?: object): Transport['sender'] | undefined {
  return undefined;
}

/** Decodes UTF-8 that arrives in pieces. */
export function createTextDecoder(): { write(chunk: Uint8Array): string } {
  const decoder = new TextDecoder();
  return { write: (chunk) => decoder.decode(chunk, { stream: true }) };
}

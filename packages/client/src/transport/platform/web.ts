import type { Env } from '@hermes/provider-core';
import { fetchTransport } from '../fetch.js';
import type { Transport } from '../types.js';

/** Outside Node, the runtime's own `fetch` sends, with the runtime's own proxy rules. */
export function createTransport(_env: Env, _dispatcher?: object): Transport {
  return fetchTransport();
}

/** Decodes UTF-8 that arrives in pieces. */
export function createTextDecoder(): { write(chunk: Uint8Array): string } {
  const decoder = new TextDecoder();
  return { write: (chunk) => decoder.decode(chunk, { stream: true }) };
}

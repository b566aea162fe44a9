import type { Env } from '@hermes/provider-core';
import { memo } from '@hermes/provider-core/internal';
import type { Pieces, Transport } from '../types.js';
import { undiciSender } from '../undici.js';

// Importing a built-in module as ESM evaluates all of its lazy exports, which costs start-up time.
const { StringDecoder } = process.getBuiltinModule('node:string_decoder');

export const BYTES: Pieces<Uint8Array> = {
  from: (text) => Buffer.from(text),
  withoutComma: (bytes) => bytes.subarray(1),
  join: (all) => Buffer.concat(all),
};

export function nativeSender(env: Env, dispatcher?: object): Transport['sender'] | undefined {
  const senders = memo((ca) => memo((origin) => undiciSender({ origin, ca: ca || undefined }, env, dispatcher)));
  return (origin, ca, lookup) =>
    lookup ? undiciSender({ origin, ca, lookup }, env, dispatcher) : senders(ca ?? '')(origin);
}

/** Decodes UTF-8 that arrives in pieces. */
export function createTextDecoder(): { write(chunk: Uint8Array): string } {
  return new StringDecoder();
}

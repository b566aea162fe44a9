import type { Env } from '@hermes/provider-core';
import { memo } from '@hermes/provider-core/internal';
import { createEncoder } from '../encode.js';
import type { Transport } from '../types.js';
import { undiciSender } from '../undici.js';

// Importing a built-in module as ESM evaluates all of its lazy exports, which costs start-up time.
const { StringDecoder } = process.getBuiltinModule('node:string_decoder');

const encode = createEncoder<Uint8Array>({
  from: (text) => Buffer.from(text),
  withoutComma: (bytes) => bytes.subarray(1),
  join: (all) => Buffer.concat(all),
});

export function createTransport(env: Env, dispatcher?: object): Transport {
  const senders = memo((ca) => memo((origin) => undiciSender({ origin, ca: ca || undefined }, env, dispatcher)));
  return { encode, sender: (origin, ca = '') => senders(ca)(origin) };
}

/** Decodes UTF-8 that arrives in pieces. */
export function createTextDecoder(): { write(chunk: Uint8Array): string } {
  return new StringDecoder();
}

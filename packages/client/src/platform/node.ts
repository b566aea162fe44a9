import type { Env } from '@hermes/provider-core';
import { memo } from '../memo.js';
import { encodeBody } from '../transport/encode.js';
import type { Transport } from '../transport/types.js';
import { undiciSender } from '../transport/undici.js';

// Importing a built-in module as ESM evaluates all of its lazy exports, which costs start-up time.
const { StringDecoder } = process.getBuiltinModule('node:string_decoder');

export function createTransport(env: Env, dispatcher?: object): Transport {
  return { encode: encodeBody, sender: memo((origin) => undiciSender(origin, env, dispatcher)) };
}

/** Decodes UTF-8 that arrives in pieces. */
export function createTextDecoder(): { write(chunk: Uint8Array): string } {
  return new StringDecoder();
}

import type { Env } from '@hermes/provider-core';
import { BYTES, nativeSender } from '#platform';
import { createEncoder } from './encode.js';
import { fetchSender } from './fetch.js';
import type { Transport } from './types.js';

/** A `fetch` that logs or mocks expects its body as a string. */
const encodeAsText = createEncoder<string>({
  from: (text) => text,
  withoutComma: (text) => text.slice(1),
  join: (all) => all.join(''),
});

const encodeAsBytes = createEncoder(BYTES);

/** Sends through the user's `fetch`, else in the platform's own way, else through the global `fetch`. */
export function createTransport(env: Env, options: { fetch?: typeof fetch; dispatcher?: object }): Transport {
  const native = options.fetch ? undefined : nativeSender(env, options.dispatcher);
  if (native) return { encode: encodeAsBytes, sender: native };
  const send = fetchSender(options.fetch);
  const isWrapped = options.fetch && options.fetch !== globalThis.fetch;
  return { encode: isWrapped ? encodeAsText : encodeAsBytes, sender: () => send, isRuntimeFetch: !options.fetch };
}

import { defaultRegistry, type Env, type Registry } from '@hermes/provider-core';
import { createTransport } from '#platform';
import { type ClientOptions, validateOptions } from '../call/options.js';
import { fetchThrough } from '../transport/as-fetch.js';
import { fetchTransport } from '../transport/fetch.js';
import type { Transport } from '../transport/types.js';

/** What one client keeps between calls. */
export interface ClientState {
  options: ClientOptions;
  env: Env;
  registry: Registry;
  transport: Transport;
  /** The transport in the shape of `fetch`, for hooks and token refresh. */
  fetch: typeof fetch;
  /** When each `provider:model` that is down may be tried first again. */
  downUntil: Map<string, number>;
}

export function createState(given: ClientOptions): ClientState {
  validateOptions(given);
  const options = { ...given, fallbacks: given.fallbacks?.map((fallback) => ({ ...fallback })) };
  const env = options.env ?? globalThis.process?.env ?? {};
  const transport = options.fetch ? fetchTransport(options.fetch) : createTransport(env, options.dispatcher);
  return {
    options,
    env,
    transport,
    registry: options.registry ?? defaultRegistry(),
    fetch: (input, init) => fetchThrough(transport, options, input, init),
    downUntil: new Map(),
  };
}

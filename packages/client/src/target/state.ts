import type { ApiMode, ChatRequest, ChatResult, Env, Protocol, ProviderProfile, Registry } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { checkClientOptions } from '../call/check-options.js';
import { compose, type Pipeline } from '../call/middleware.js';
import type { ClientOptions } from '../call/options.js';
import type { Cooldown } from '../call/store.js';
import { fetchThrough } from '../transport/as-fetch.js';
import { createTransport } from '../transport/create.js';
import type { Transport } from '../transport/types.js';

/** What the full client and the lite one each supply in their own way. */
export interface Sources {
  registry: Pick<Registry, 'get' | 'getByHost' | 'entries'>;
  /** The built-in protocol of this name. It throws a `config` error if there is none. */
  protocol(apiMode: ApiMode, profile: ProviderProfile): Protocol | Promise<Protocol>;
  /** Holds a reply to the schemas that its target enforced only in part. A lite client may lack it. */
  checkSchemas?(request: ChatRequest, result: ChatResult): Promise<void>;
}

/** What one client keeps between calls. */
export interface ClientState extends Readonly<Sources> {
  readonly options: ClientOptions;
  readonly env: Env;
  readonly middleware: Pipeline;
  readonly transport: Transport;
  /** The transport in the shape of `fetch`, for hooks and token refresh. */
  readonly fetch: typeof fetch;
  /** The cooldowns that this client began, by id. */
  readonly cooldowns: BoundedCache<string, Cooldown>;
  /** The `account` of each endpoint, by its URL and credentials. */
  readonly accounts: BoundedCache<string, object>;
  /** The member of a pool that last answered each conversation. */
  readonly conversations: BoundedCache<string, object>;
}

/** A copy of a list of targets. Each entry's identity is the key under which its target is kept. */
const copies = <T>(list: readonly T[] | undefined): T[] | undefined => list?.map((entry) => ({ ...entry }));

/** A client that is derived from `parent` shares its cooldowns and accounts. */
export function createState(given: ClientOptions, sources: Sources, parent?: ClientState): ClientState {
  checkClientOptions(given);
  const options = { ...given, fallbacks: copies(given.fallbacks) };
  const env = options.env ?? globalThis.process?.env ?? {};
  const transport = createTransport(env, options);
  return {
    ...sources,
    options,
    env,
    middleware: compose(options.middleware),
    transport,
    fetch: (input, init) => fetchThrough(transport, options, input, init),
    cooldowns: parent?.cooldowns ?? new BoundedCache(2000),
    accounts: parent?.accounts ?? new BoundedCache(2000),
    conversations: new BoundedCache(10_000),
  };
}

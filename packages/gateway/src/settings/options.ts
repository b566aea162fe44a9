import type { Price } from '@hermes/provider-catalog/price';
import type { Alias, Client, PossibleTarget } from '@hermes/provider-client';
import type { Awaitable, Env, JsonObject, ModelInfo } from '@hermes/provider-core';
import type { RedisStore } from '@hermes/provider-redis';
import type { RequestLog } from '../observe/log.js';

/** One team's key. A limit that is left out does not apply. */
export interface KeyOptions {
  /** The variable that holds the token. */
  token_env?: string;
  /** The token itself, in place of `token_env`. */
  token?: string;
  /** The names that the key may ask for, where `*` matches any text. Default: all. */
  models?: readonly string[];
  requests_per_minute?: number;
  /** Input and output together, from midnight UTC. */
  tokens_per_day?: number;
  /** From midnight UTC. A model with no known price is refused. */
  usd_per_day?: number;
}

type Aliases = Readonly<Record<string, Alias>>;

/** What `gateway.yaml` holds, under the same names. */
export interface GatewayConfig {
  /** The names that callers use, as in the client's `aliases`. */
  models?: Aliases;
  /** A key for each team, by the name that the log and the metrics show. */
  keys?: Record<string, KeyOptions>;
  /** A `redis://` URL or a `redisStore`, through which replicas share limits and cooldowns. Default: in memory. */
  store?: string | RedisStore;
  /** The variable that holds the store's URL, for one with a password. */
  store_env?: string;
  /** US dollars per million tokens, by `provider:model`, where `*` matches any text. They beat list prices. */
  prices?: Record<string, Price>;
  /** The origins whose pages may call the gateway, or `*`. Default: none. */
  cors?: readonly string[];
  /** How long `close()` lets open requests run. Default: 25. */
  drain_seconds?: number;
  /** The longest silence in a stream. Default: 10. */
  keep_alive_seconds?: number;
}

export interface GatewayOptions extends Omit<GatewayConfig, 'models'> {
  /** Makes every upstream call, with its own keys and retries. */
  client: Client;
  /** The operator's token, which has no limits and reads `/metrics`. It is needed unless there are `keys`. */
  token?: string;
  /**
   * A map of aliases, which `/v1/models` lists. Or the ids to list, or a function whose answer is kept for a minute.
   * None of these limits what a request may name. Default: `() => usableModels(client)`.
   */
  models?: Aliases | readonly string[] | (() => Awaitable<readonly string[]>);
  /** Called for each request when it ends. Default: no log. */
  log?(entry: RequestLog): void;
  /** Where `token_env` and `store_env` are read. Default: `process.env`. */
  env?: Env;
  /** A larger request body gets 413. Default: 32 MiB. */
  maxBodyBytes?: number;
  /** Past this total, a large body waits for others to finish. Default: an eighth of Node's heap, or 64 MiB elsewhere. */
  maxTotalBodyBytes?: number;
}

/** What depends on the runtime. */
export interface Platform {
  maxTotalBodyBytes: number;
  /** A quicker way to parse a body that repeats parts of its owner's earlier ones. It may decline. */
  parseRepeated?(bytes: Uint8Array, owner: string): JsonObject | undefined;
  openStore?(url: string): RedisStore;
  listPrice?(target: PossibleTarget, model: ModelInfo): Promise<Price | undefined>;
}

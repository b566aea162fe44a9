import type { Client } from '@hermes/provider-client';
import { type Awaitable, ProviderError } from '@hermes/provider-core';
import { compact, isObject } from '@hermes/provider-core/json';
import type { RedisStore } from '@hermes/provider-redis';
import { keptForAMinute } from '../kept.js';
import { type Key, keyOf } from '../limits/keys.js';
import { Prices } from '../limits/prices.js';
import { usableModels } from '../models.js';
import { OPERATOR, readConfig, TOKEN } from './config.js';
import type { GatewayOptions, Platform } from './options.js';
import { Setting } from './reader.js';

const DEFAULT_MAX_BODY_BYTES = 32 * 1024 * 1024;
/** Kubernetes and ECS kill a process 30 s after they ask it to stop. */
const DEFAULT_DRAIN_SECONDS = 25;
const DEFAULT_KEEP_ALIVE_SECONDS = 10;

/** The options, checked and ready for use. A reload makes new ones, and an open request keeps those it began with. */
export interface Settings {
  client: Client;
  hasAliases: boolean;
  keys: Key[];
  store: RedisStore | undefined;
  /** Set if the gateway opened the store itself. */
  storeUrl: string | undefined;
  prices: Prices;
  listModels(): Promise<readonly string[]>;
  log: GatewayOptions['log'];
  cors: readonly string[];
  maxBodyBytes: number;
  maxTotalBodyBytes: number;
  drainMs: number;
  keepAliveMs: number;
}

function fail(message: string): never {
  throw new ProviderError('config', message);
}

function storeOf(given: GatewayOptions['store'], platform: Platform, previous?: Settings): RedisStore | undefined {
  if (previous && given !== (previous.storeUrl ?? previous.store)) fail('A change of store needs a restart.');
  if (previous || typeof given !== 'string') return previous?.store ?? (given as RedisStore | undefined);
  return platform.openStore?.(given) ?? fail('The handler takes no URL as its store. Pass redisStore(url).');
}

export function settingsOf(options: GatewayOptions, platform: Platform, previous?: Settings): Settings {
  const { client: given, token, models, log, env = globalThis.process?.env ?? {}, ...rest } = options;
  const { maxBodyBytes = DEFAULT_MAX_BODY_BYTES, maxTotalBodyBytes, ...shared } = rest;
  const config = readConfig(new Setting({ ...shared, models: isObject(models) ? models : undefined }), env, token);
  const keys = Object.entries(config.keys ?? {}).map(([name, key]) => keyOf(name, key));
  if (token === undefined ? !keys.length : typeof token !== 'string' || !TOKEN.test(token))
    fail('The gateway needs a token of printable ASCII, since it travels in a header.');
  if (!(maxBodyBytes > 0)) fail('maxBodyBytes must be a positive number.');
  const total = maxTotalBodyBytes ?? Math.max(platform.maxTotalBodyBytes, maxBodyBytes);
  if (!((previous?.maxTotalBodyBytes ?? total) >= maxBodyBytes))
    fail('maxTotalBodyBytes must be at least maxBodyBytes.');

  const store = storeOf(config.store, platform, previous);
  // The client's own fallbacks would take a request to a model that neither its alias nor its key names.
  const managed = config.models || config.keys;
  const changes = compact({ aliases: config.models, store, fallbacks: managed && [] });
  const client = changes ? given.withOptions(changes) : given;
  const aliases = Object.keys(config.models ?? {});
  const listed = (): Awaitable<readonly string[]> => {
    if (typeof models === 'function') return models();
    if (Array.isArray(models)) return models;
    return aliases.length ? aliases.filter((name) => !name.includes('*')) : usableModels(given);
  };
  return {
    client,
    hasAliases: aliases.length > 0,
    keys: token === undefined ? keys : [keyOf(OPERATOR, { token }), ...keys],
    store,
    storeUrl: typeof config.store === 'string' ? config.store : undefined,
    prices: new Prices(client, config.prices ?? {}, platform),
    listModels: keptForAMinute(listed),
    log,
    cors: config.cors ?? [],
    maxBodyBytes,
    maxTotalBodyBytes: previous?.maxTotalBodyBytes ?? total,
    drainMs: (config.drain_seconds ?? DEFAULT_DRAIN_SECONDS) * 1000,
    keepAliveMs: (config.keep_alive_seconds ?? DEFAULT_KEEP_ALIVE_SECONDS) * 1000,
  };
}

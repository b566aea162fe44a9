import type { Cooldown, Store } from '@hermes/provider-client';
import { type ErrorKind, ProviderError } from '@hermes/provider-core';
import type { Redis } from 'iovalkey';
import { type Connection, causeOf, connect } from './connection.js';
import { SharedRates } from './rates.js';
import { RENEW_MS, SharedSpending, type Spending } from './spending.js';

/** What replicas of a gateway share. The first two reject while the store is down. */
export interface SharedLimits {
  /** Counts a request. It gives how many `id` has made in its current minute, and how long that minute has left. */
  countRequest(id: string): Promise<{ count: number; remainingMs: number }>;
  /** Publishes this replica's use of a budget, and gives the sum of the other replicas'. Calls are handled in order. */
  shareSpending(id: string, own: Spending): Promise<Spending>;
  /** Why the store cannot be used now, or `undefined` if it can. */
  fault(): Promise<string | undefined>;
}

export interface RedisStore extends Store, SharedLimits {
  /** Ends the connection. A program can exit without this. */
  close(): Promise<void>;
}

export interface RedisOptions {
  /** Starts every key, so that several deployments can use one server. Default: `hermes:`. */
  prefix?: string;
}

const URL_SCHEME = /^(redis|valkey)(s?):\/\//i;

function cooldownOf(value: string | null): Cooldown | undefined {
  const [until, kind] = value?.split(' ') ?? [];
  return kind ? { until: Number(until), kind: kind as ErrorKind } : undefined;
}

/**
 * Shares cooldowns between clients, and rates and budgets between gateways. It connects on first use.
 * @example
 * const client = createClient({ store: redisStore('redis://127.0.0.1:6379') });
 */
export function redisStore(url: string, { prefix = 'hermes:' }: RedisOptions = {}): RedisStore {
  // The URL may hold a password, so no message quotes it.
  if (!URL_SCHEME.test(url) || !URL.canParse(url) || !new URL(url).hostname)
    throw new ProviderError('config', 'The store must be a URL such as redis://host:6379, or rediss:// for TLS.');
  const address = url.replace(URL_SCHEME, (_, _name, tls: string) => `redis${tls.toLowerCase()}://`);
  const spending = new SharedSpending();
  const rates = new SharedRates(`${prefix}rate`);
  let opened: Promise<Connection> | undefined;
  let renewal: NodeJS.Timeout | undefined;

  async function open(): Promise<Connection> {
    // A server that has restarted may have lost everything, so each replica tells it what it last knew.
    const made = await connect(address, (redis) => {
      rates.restore(redis);
      spending.writeAll(redis);
    });
    renewal = setInterval(() => spending.writeAll(made.redis), RENEW_MS).unref();
    return made;
  }
  const connection = (): Promise<Connection> => (opened ??= open());
  const server = async (): Promise<Redis> => (await connection()).redis;

  return {
    async getCooldowns(ids) {
      if (!ids.length) return [];
      return (await (await server()).mget(ids.map((id) => `${prefix}cooldown:${id}`))).map(cooldownOf);
    },
    async setCooldown(id, cooldown) {
      const redis = await server();
      const key = `${prefix}cooldown:${id}`;
      const ms = Math.ceil((cooldown?.until ?? 0) - Date.now());
      await (cooldown && ms > 0 ? redis.set(key, `${cooldown.until} ${cooldown.kind}`, 'PX', ms) : redis.del(key));
    },
    countRequest: async (id) => rates.count(await server(), id),
    async shareSpending(id, own) {
      const key = `${prefix}budget:${id}`;
      const total = { ...own };
      const redis = await server();
      spending.record(key, total);
      return spending.write(redis, key);
    },
    async fault() {
      const opening = await connection();
      // A server that is full, or has become a replica, still answers a ping.
      return opening.redis.set(`${prefix}health`, '', 'PX', 1000).then(
        () => undefined,
        (error: Error) => opening.fault ?? causeOf(error),
      );
    },
    async close() {
      const closing = await opened;
      clearInterval(renewal);
      // Commands are answered in order, so this waits for what has been sent.
      await closing?.redis.ping().catch(() => {});
      closing?.close();
    },
  };
}

import type { Redis } from 'iovalkey';
import type { RateLimiterRedis } from 'rate-limiter-flexible';

const RAISE = `
if tonumber(ARGV[1]) > tonumber(redis.call('get', KEYS[1]) or 0) then
  redis.call('set', KEYS[1], ARGV[1], 'PX', ARGV[2])
end`;

/** Requests in each key's current minute, counted on the server. */
export class SharedRates {
  #limiter: Promise<RateLimiterRedis> | undefined;
  readonly #lastSeen = new Map<string, { count: number; endsAt: number }>();

  constructor(private readonly keyPrefix: string) {}

  async count(redis: Redis, id: string): Promise<{ count: number; remainingMs: number }> {
    // The limit belongs to the gateway's settings, which a reload may change, so this only counts.
    const counting = { points: Number.MAX_SAFE_INTEGER, duration: 60, keyPrefix: this.keyPrefix };
    this.#limiter ??= import('rate-limiter-flexible').then(
      ({ default: { RateLimiterRedis: Limiter } }) => new Limiter({ storeClient: redis, ...counting }),
    );
    const { consumedPoints: count, msBeforeNext: remainingMs } = await (await this.#limiter).consume(id);
    this.#lastSeen.set(id, { count, endsAt: Date.now() + remainingMs });
    return { count, remainingMs };
  }

  /** Puts back the counts of minutes that are still running, where the server's is lower. */
  restore(redis: Redis): void {
    for (const [id, { count, endsAt }] of this.#lastSeen) {
      const remainingMs = endsAt - Date.now();
      if (remainingMs <= 0) this.#lastSeen.delete(id);
      else redis.eval(RAISE, 1, `${this.keyPrefix}:${id}`, count, remainingMs).catch(() => {});
    }
  }
}

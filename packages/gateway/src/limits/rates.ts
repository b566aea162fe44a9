import { Refusal } from '@hermes/provider-dialects';
import type { SharedLimits } from '@hermes/provider-redis';

const MINUTE_MS = 60_000;

/** A key's minute begins with its first request after the last one ended. */
interface Minute {
  admitted: number;
  endsAt: number;
}

function spent(limit: number, remainingMs: number): Refusal {
  const seconds = Math.max(1, Math.ceil(remainingMs / 1000));
  const message = `This key has made its ${limit} requests for this minute. Try again in ${seconds} s.`;
  return new Refusal(429, 'rate_limit_exceeded', message, undefined, { 'retry-after': String(seconds) });
}

/** Requests a minute. The replica always keeps its own count, which applies when there is no store or it is down. */
export class Rates {
  readonly #minutes = new Map<string, Minute>();

  #minuteOf(name: string, remainingMs: number): Minute {
    let minute = this.#minutes.get(name);
    if (!minute || minute.endsAt <= Date.now()) {
      minute = { admitted: 0, endsAt: Date.now() + remainingMs };
      this.#minutes.set(name, minute);
    }
    return minute;
  }

  /** Counts one request, or throws 429. */
  async take(name: string, limit: number, store: SharedLimits | undefined): Promise<void> {
    const shared = store && (await store.countRequest(name).catch(() => undefined));
    if (shared && shared.count > limit) throw spent(limit, shared.remainingMs);
    const minute = this.#minuteOf(name, shared?.remainingMs ?? MINUTE_MS);
    if (minute.admitted >= limit) throw spent(limit, minute.endsAt - Date.now());
    minute.admitted++;
  }
}

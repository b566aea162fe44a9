/**
 * When to renew a token: `marginMs` before it expires, but not before half of its life has passed, or a short-lived
 * token would be renewed on every call. Times are milliseconds since the epoch.
 */
export function renewalTime(issuedAt: number, expiresAt: number, marginMs: number): number {
  return expiresAt - Math.min(marginMs, Math.max(0, expiresAt - issuedAt) / 2);
}

/** A credential, and when it stops working, in milliseconds since the epoch. */
export interface Expiring<T> {
  value: T;
  expiresAt: number;
}

/**
 * Keeps one expiring credential in memory. Concurrent calls share a renewal, and when an early renewal fails, the
 * old credential serves until it expires.
 */
export class TokenCache<T> {
  readonly #marginMs: number;
  #held: (Expiring<T> & { renewAt: number }) | undefined;
  #renewal: Promise<T> | undefined;

  /** @param marginMs How long before its expiry a credential is renewed. */
  constructor(marginMs: number) {
    this.#marginMs = marginMs;
  }

  /** The credential, from `obtain` when one is due. `rejected` says that the server refused the one that is held. */
  async get(obtain: () => Promise<Expiring<T>>, rejected = false): Promise<T> {
    if (rejected) this.#held = undefined;
    const held = this.#held;
    if (held && Date.now() < (this.#renewal ? held.expiresAt : held.renewAt)) return held.value;
    this.#renewal ??= this.#renew(obtain).finally(() => {
      this.#renewal = undefined;
    });
    return this.#renewal;
  }

  async #renew(obtain: () => Promise<Expiring<T>>): Promise<T> {
    const { value, expiresAt } = await obtain().catch((error: unknown) => {
      if (this.#held && Date.now() < this.#held.expiresAt) return this.#held;
      throw error;
    });
    this.#held = { value, expiresAt, renewAt: renewalTime(Date.now(), expiresAt, this.#marginMs) };
    return value;
  }
}

import type { Awaitable, ErrorKind } from '@hermes/provider-core';

/** A time during which a key or a target that has failed is tried last. */
export interface Cooldown {
  /** When it ends, in milliseconds since 1970. */
  until: number;
  /** The failure that began it. */
  kind: ErrorKind;
}

/**
 * Shares cooldowns between clients. An id is a SHA-256 hash, never a key. If a method throws or is slow, the client
 * goes on with what it knows itself.
 */
export interface Store {
  /** One entry for each id, in order. */
  getCooldowns(ids: readonly string[]): Awaitable<readonly (Cooldown | undefined)[]>;
  /** `undefined` ends the cooldown. */
  setCooldown(id: string, cooldown: Cooldown | undefined): Awaitable<void>;
}

import type { ProviderError } from '@hermes/provider-core';
import type { RetryReason } from '../call/events.js';

const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 8000;
/** A server that asks for a longer wait is left alone, and the error says how long it asked for. */
export const LONGEST_WAIT_MS = 60_000;

/** What is known after one failed attempt at a target. */
export interface Situation {
  error: ProviderError;
  /** Whether the failure was the key's, and there is another worth trying now. */
  hasOtherKey: boolean;
  /** If the failure was the key's: the throttling of another key in this call, which will pass. */
  throttledKey: ProviderError | undefined;
  /** Whether the credential that was sent can be renewed, and has not been in this call. */
  canRenew: boolean;
  /** Whether the request can be changed in a way that answers the server's complaint. */
  canGiveWay: boolean;
  /** The retries made so far, and how many more the call's limit and the target's budget allow. */
  retries: number;
  retriesLeft: number;
  hasFallback: boolean;
  /** A random number in [0, 1), which spreads out the retries of many callers. */
  jitter: number;
}

/** Another attempt, and what sets it apart from the last. */
export interface Next {
  action: 'next-key' | 'renew' | 'give-way' | 'retry';
  reason: RetryReason;
  delayMs: number;
}

export type Decision = Next | { action: 'give-up'; error: ProviderError };

/** How long to wait before trying again, or `undefined` if waiting would not help. */
function delayFor(error: ProviderError, { retries, hasFallback, jitter }: Situation): number | undefined {
  if (!error.retryable) return undefined;
  if (error.retryAfterMs !== undefined) return error.retryAfterMs <= LONGEST_WAIT_MS ? error.retryAfterMs : undefined;
  if (error.kind === 'rate_limit' && hasFallback) return undefined;
  return Math.round(Math.min(FIRST_BACKOFF_MS * 2 ** retries, LONGEST_BACKOFF_MS) * (0.75 + jitter / 2));
}

/** What to do next at this target. It is pure: the executor carries the decision out. */
export function decide(situation: Situation): Decision {
  const { error, throttledKey } = situation;
  if (situation.hasOtherKey) return { action: 'next-key', reason: 'key', delayMs: 0 };
  if (error.kind === 'auth' && situation.canRenew) return { action: 'renew', reason: 'key', delayMs: 0 };
  if (situation.canGiveWay) return { action: 'give-way', reason: 'repair', delayMs: 0 };
  // One key is of no use and another is only throttled, so the throttling is what holds the call up.
  const obstacle = error.kind === 'rate_limit' ? error : (throttledKey ?? error);
  const delayMs = delayFor(obstacle, situation) ?? (throttledKey && delayFor(throttledKey, situation));
  if (delayMs === undefined || situation.retriesLeft < 1) return { action: 'give-up', error: obstacle };
  return { action: 'retry', reason: 'backoff', delayMs };
}

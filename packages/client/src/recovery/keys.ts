import type { ProviderError } from '@hermes/provider-core';
import { CacheByOwner } from '@hermes/provider-core/hooks';
import type { Cooldown } from '../call/store.js';
import type { ClientState } from '../target/state.js';
import type { Endpoint } from '../target/target.js';
import { cooldownId, readCooldowns, startCooldown } from './cooldowns.js';

const COOLDOWN_MS = { refused: 300_000, spent: 3_600_000, throttled: 60_000, longestThrottled: 300_000 };
/** A 403 about what the account may use, which no other key of the account would change. */
const ENTITLEMENT = /not authorized to perform|access to|subscription|entitle|your plan|region|country/i;

/** How long a key should go last, if the error is about the key. */
function cooldownFor({ kind, message, detail, retryAfterMs }: ProviderError): number | undefined {
  if (kind === 'auth' || (kind === 'permission' && !ENTITLEMENT.test(message))) return COOLDOWN_MS.refused;
  if (kind === 'billing') return Math.min(retryAfterMs || Infinity, COOLDOWN_MS.spent);
  // An aggregator that passes on its upstream's limit has nothing against our key.
  if (kind !== 'rate_limit' || detail) return undefined;
  return Math.min(retryAfterMs || COOLDOWN_MS.throttled, COOLDOWN_MS.longestThrottled);
}

interface KeyState {
  readonly key: string;
  readonly id: string;
  cooldown: Cooldown | undefined;
  /** How it failed in this call. */
  failure?: ProviderError;
}

/** Ready keys come first, then throttled ones, which will work again, and last those that were refused or spent. */
const rank = ({ cooldown }: KeyState): number => (cooldown ? (cooldown.kind === 'rate_limit' ? 1 : 2) : 0);

const hashes = new CacheByOwner<Endpoint, Promise<string>>();

/** One call's view of an endpoint that has several keys. */
export class KeyRotation {
  private constructor(
    private readonly state: ClientState,
    private readonly keys: KeyState[],
  ) {}

  static async open(state: ClientState, endpoint: Endpoint, keys: readonly string[]): Promise<KeyRotation> {
    const known = hashes.of(endpoint);
    const hash = (key: string): Promise<string> => cooldownId('key', endpoint.profile.name, endpoint.userUrl, key);
    const ids = await Promise.all(keys.map((key) => known.ensure(key, hash)));
    const cooldowns = await readCooldowns(state, ids);
    return new KeyRotation(
      state,
      keys.map((key, i) => ({ key, id: ids[i] as string, cooldown: cooldowns[i] })),
    );
  }

  /** The best key to use now. With `untried`, the best that has not failed in this call. */
  best(untried: boolean): string | undefined {
    const usable = untried ? this.keys.filter(({ failure }) => !failure) : this.keys;
    return usable.toSorted((a, b) => rank(a) - rank(b) || (a.cooldown?.until ?? 0) - (b.cooldown?.until ?? 0))[0]?.key;
  }

  /** Starts a key's cooldown if the error is about the key, and says whether it was. */
  recordFailure(key: string | undefined, error: ProviderError): boolean {
    const ms = cooldownFor(error);
    const failed = this.keys.find((one) => one.key === key);
    if (!failed || ms === undefined) return false;
    failed.failure = error;
    failed.cooldown = { until: Date.now() + ms, kind: error.kind };
    startCooldown(this.state, failed.id, error.kind, ms);
    return true;
  }

  /** Whether a key that has not failed in this call has better prospects than the one that just did. */
  hasBetterThan(error: ProviderError): boolean {
    return this.keys.some((one) => !one.failure && rank(one) < (error.kind === 'rate_limit' ? 1 : 2));
  }

  /** Of the keys that were throttled in this call, the error of the one that will be ready first. */
  throttled(): ProviderError | undefined {
    const waiting = this.keys.filter(({ failure }) => failure?.kind === 'rate_limit');
    return waiting.sort((a, b) => (a.cooldown?.until ?? 0) - (b.cooldown?.until ?? 0))[0]?.failure;
  }
}

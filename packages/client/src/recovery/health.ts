import { CacheByOwner } from '@hermes/provider-core/hooks';
import type { Lifetime } from '../call/lifetime.js';
import type { Target } from '../target/target.js';

/** The most retries that a target can save up, and what it earns for each call and each second. */
const RETRY_BUDGET = { capacity: 250, perCall: 0.1, perSecond: 0.2 };

/**
 * Keeps retries from multiplying the load on a target that is down. Each retry takes a token, which comes back if
 * the call then succeeds.
 */
class RetryBudget {
  #tokens: number = RETRY_BUDGET.capacity;
  #countedAt = 0;

  /** The whole retries that may be made now. */
  available(now: number): number {
    const earned = ((now - this.#countedAt) / 1000) * RETRY_BUDGET.perSecond;
    return Math.floor(Math.min(RETRY_BUDGET.capacity, this.#tokens + earned));
  }

  spend(now: number): void {
    this.refund(((now - this.#countedAt) / 1000) * RETRY_BUDGET.perSecond);
    this.#countedAt = now;
    this.#tokens--;
  }

  refund(tokens: number = RETRY_BUDGET.perCall): void {
    this.#tokens = Math.min(RETRY_BUDGET.capacity, this.#tokens + tokens);
  }
}

/** Limits the attempts in flight. Those that must wait go in the order in which they came. */
class Slots {
  #taken = 0;
  readonly #waiting = new Set<() => void>();

  /** Runs `work` once fewer than `limit` are running. A call that is cancelled gives up its place. */
  async run<T>(limit: number, lifetime: Lifetime, work: () => Promise<T>): Promise<T> {
    if (this.#taken < limit) this.#taken++;
    else await this.#wait(lifetime);
    try {
      return await work();
    } finally {
      this.#handOn();
    }
  }

  async #wait(lifetime: Lifetime): Promise<void> {
    let wake = (): void => {};
    const turn = new Promise<void>((resolve) => {
      wake = resolve;
    });
    this.#waiting.add(wake);
    await lifetime
      .race(() => turn)
      .catch((reason: unknown) => {
        if (!this.#waiting.delete(wake)) this.#handOn();
        throw reason;
      });
  }

  #handOn(): void {
    const [next] = this.#waiting;
    if (next && this.#waiting.delete(next)) next();
    else this.#taken--;
  }
}

/** What a client keeps for one target between calls. */
export interface Health {
  readonly budget: RetryBudget;
  readonly slots: Slots;
}

const healthByAccount = new CacheByOwner<object, Health>();

export function healthOf({ endpoint, model }: Target): Health {
  return healthByAccount.of(endpoint.account).ensure(model, () => ({ budget: new RetryBudget(), slots: new Slots() }));
}

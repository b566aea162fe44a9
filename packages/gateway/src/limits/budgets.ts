import { Refusal } from '@hermes/provider-dialects';
import type { SharedLimits, Spending } from '@hermes/provider-redis';

const DAY_MS = 86_400_000;
const NOTHING: Spending = { spent: 0, held: 0 };

/** What a call asks of one daily budget. */
export interface Claim {
  /** The key's name. */
  owner: string;
  unit: 'tokens' | 'usd';
  limit: number;
  /** What the prompt is expected to take. */
  input: number;
  /** What each token of the reply takes. */
  perOutputToken: number;
  outputTokens: number;
}

/** A part of a budget, set aside until its call ends. */
export interface Reservation {
  /** How long a reply the rest of the budget pays for. */
  affordableTokens: number;
  /** Replaces the reservation with what the call really took. Call it once. */
  settle(amount: number): Promise<unknown> | undefined;
}

/** This replica's use of one budget on one day. */
interface Account extends Spending {
  id: string;
  day: number;
  calls: number;
}

function exhausted({ limit, unit }: Claim, left: number): Refusal {
  const budget = `daily budget of ${unit === 'usd' ? `$${limit}` : `${limit} tokens`}`;
  const state = left > 0 ? `has too little left of its ${budget} for this request` : `has spent its ${budget}`;
  const message = `This key ${state}. It starts again at 00:00 UTC, or the gateway's operator can raise it.`;
  return new Refusal(429, 'insufficient_quota', message);
}

/** What other calls have reserved may come back, so this is not the refusal that makes a client stop. */
function busy(): Refusal {
  const message = "The rest of this key's daily budget is reserved by its open requests. Try again when they end.";
  return new Refusal(429, 'rate_limit_exceeded', message, undefined, { 'retry-after': '1' });
}

function storeDown(): Refusal {
  const message = "The gateway cannot check this key's budget just now. Try again shortly.";
  return new Refusal(503, 'store_unavailable', message, undefined, { 'retry-after': '5' });
}

/** Daily budgets. A call reserves the most that it could take before it is sent, and settles when it ends. */
export class Budgets {
  readonly #accounts = new Map<string, Account>();

  #accountOf({ owner, unit }: Claim): Account {
    const name = `${unit}:${owner}`;
    const day = Math.floor(Date.now() / DAY_MS);
    let account = this.#accounts.get(name);
    if (account?.day !== day) {
      account = {
        id: `${new Date(day * DAY_MS).toISOString().slice(0, 10)}:${name}`,
        day,
        spent: 0,
        held: 0,
        calls: 0,
      };
      this.#accounts.set(name, account);
    }
    return account;
  }

  async reserve(claim: Claim, store: SharedLimits | undefined): Promise<Reservation> {
    const { limit, input, perOutputToken, outputTokens } = claim;
    const account = this.#accountOf(claim);
    const most = input + outputTokens * perOutputToken;
    const before = { spent: account.spent, held: account.held };
    const settle = (amount: number): Promise<unknown> | undefined => {
      account.spent += amount;
      // Sums of dollars do not cancel exactly.
      account.held = --account.calls ? account.held - most : 0;
      // The store sends the total again by itself, if this fails.
      return store?.shareSpending(account.id, account).catch(() => {});
    };

    // The reservation is published before the others' are read, so of two replicas at least one sees the other's.
    account.calls++;
    account.held += most;
    const others = store ? await store.shareSpending(account.id, account).catch(() => undefined) : NOTHING;
    const left = limit - before.spent - (others?.spent ?? 0);
    const held = before.held + (others?.held ?? 0);
    let refusal: Refusal | undefined;
    if (!others) refusal = storeDown();
    else if (input + Math.min(outputTokens, 1) * perOutputToken > left) refusal = exhausted(claim, left);
    else if (held > 0 && held + most > left) refusal = busy();
    if (!refusal)
      return { settle, affordableTokens: perOutputToken ? Math.floor((left - input) / perOutputToken) : Infinity };
    void settle(0);
    throw refusal;
  }
}

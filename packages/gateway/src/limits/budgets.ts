import { Refusal } from '@hermes/provider-dialects';
import type { SharedLimits, Spending } from '@hermes/provider-redis';

const DAY_MS = 86_400_000;
const NOTHING: Spending = { spent: 0, held: 0 };
/** A prompt's size is an estimate, and code or Chinese takes a third more tokens than English of the same size. */
const INPUT_MARGIN = 4 / 3;
/** In tokens. Few replies are longer than the first, and hardly any model can write more than the second. */
const USUAL_REPLY = 4096;
const LONGEST_REPLY = 128_000;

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
  /** The request's own cap, if it has one. */
  outputTokens: number | undefined;
}

/** A part of a budget, set aside until its call ends. */
export interface Reservation {
  /** The output cap that keeps the call within the budget, or `Infinity` if it needs none beyond its own. */
  cap: number;
  /** Replaces the reservation with what the call really took. Call it once. */
  settle(amount: number): Promise<unknown> | undefined;
}

/** This replica's use of one budget on one day. */
interface Account extends Spending {
  id: string;
  day: number;
  calls: number;
  /** What the other replicas had spent and reserved, when last seen. */
  elsewhere: number;
}

/**
 * The output to reserve for a request with no cap, when the budget pays for `room` tokens. Near the budget's end this
 * becomes the request's cap, so it is generous, yet leaves room for other calls.
 */
function uncappedShare(room: number): number {
  return room < LONGEST_REPLY ? Math.max(USUAL_REPLY, Math.floor(room / 4)) : USUAL_REPLY;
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
        elsewhere: 0,
      };
      this.#accounts.set(name, account);
    }
    return account;
  }

  async reserve(claim: Claim, store: SharedLimits | undefined): Promise<Reservation> {
    const { limit, input, perOutputToken } = claim;
    const account = this.#accountOf(claim);
    const { spent, held } = account;
    const affordable = (free: number): number =>
      perOutputToken ? Math.floor((free - input) / perOutputToken) : Infinity;
    const outputTokens = claim.outputTokens ?? uncappedShare(affordable(limit - spent - held - account.elsewhere));
    const most = input * INPUT_MARGIN + outputTokens * perOutputToken;
    const settle = (amount: number): Promise<unknown> | undefined => {
      account.spent += amount;
      // Sums of dollars do not cancel exactly.
      account.held = --account.calls ? account.held - most : 0;
      // The store sends the total again by itself, if this fails.
      return store?.shareSpending(account.id, account).catch(() => {});
    };
    const refuse = (refusal: Refusal): never => {
      void settle(0);
      throw refusal;
    };

    // The reservation is published before the others' are read, so of two replicas at least one sees the other's.
    account.calls++;
    account.held += most;
    const others = store ? await store.shareSpending(account.id, account).catch(() => refuse(storeDown())) : NOTHING;
    account.elsewhere = others.spent + others.held;
    const left = limit - spent - others.spent;
    const free = left - held - others.held;
    if (limit === 0 || input + Math.min(outputTokens, 1) * perOutputToken > left) refuse(exhausted(claim, left));
    if (free < left && most > free) refuse(busy());
    const room = affordable(free);
    return { settle, cap: room < (claim.outputTokens ?? LONGEST_REPLY) ? Math.min(room, outputTokens) : Infinity };
  }
}

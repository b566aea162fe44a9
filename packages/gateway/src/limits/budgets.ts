import { Refusal } from '@hermes/provider-dialects';
import type { SharedLimits, Spending } from '@hermes/provider-redis';

const DAY_MS = 86_400_000;
const NOTHING: Spending = { spent: 0, held: 0 };
/** A prompt's size is an estimate, and code or Chinese takes a third more tokens than English of the same size. */
const INPUT_MARGIN = 4 / 3;
/** In tokens. Most replies fit in the first, few pass the second, and hardly any model can write more than the third. */
const USUAL_REPLY = 4096;
const LONG_REPLY = 32_000;
export const LONGEST_REPLY = 128_000;
/** A budget that pays for this many tokens can set the longest reply aside and still serve other calls. */
const AMPLE = 2 * LONGEST_REPLY;
const LONGEST_WAIT_MS = 10_000;
/** A waiting call asks again this often, since another replica does not announce that a call has ended. */
const RECHECK_MS = 50;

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
  elsewhere: Spending;
  /** Resolves when the last of the calls that wait for room has had its turn. */
  queue?: Promise<unknown>;
}

/** The tokens of output that an amount pays for, after the prompt. */
function affordable({ input, perOutputToken }: Claim, amount: number): number {
  return perOutputToken ? Math.floor((amount - input) / perOutputToken) : Infinity;
}

function isAmple(claim: Claim, { spent, elsewhere }: Account): boolean {
  return affordable(claim, claim.limit - spent - elsewhere.spent) >= AMPLE;
}

/**
 * The output to reserve for a request with no cap. Anything less than the longest reply becomes the request's cap, so
 * it is generous, yet leaves room for other calls. It falls below a long reply only near the budget's end.
 */
function uncappedShare(claim: Claim, account: Account): number {
  const { spent, held, elsewhere } = account;
  const room = affordable(claim, claim.limit - spent - held - elsewhere.spent - elsewhere.held);
  if (room >= AMPLE && !account.queue) return LONGEST_REPLY;
  return isAmple(claim, account) ? LONG_REPLY : Math.min(LONG_REPLY, Math.max(USUAL_REPLY, Math.floor(room / 4)));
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
        elsewhere: NOTHING,
      };
      this.#accounts.set(name, account);
    }
    return account;
  }

  /**
   * Calls with no cap reserve far more than they usually take, so a burst of them can fill a large budget for a
   * moment. They then wait in line for room, where any other call is refused at once.
   */
  async reserve(claim: Claim, store: SharedLimits | undefined, signal: AbortSignal): Promise<Reservation> {
    const account = this.#accountOf(claim);
    const deadline = performance.now() + LONGEST_WAIT_MS;
    const mayWait = (): boolean => claim.outputTokens === undefined && isAmple(claim, account);
    const attempt = async (): Promise<Reservation | undefined> => {
      signal.throwIfAborted();
      const reservation = await this.#reserveNow(claim, store);
      if (reservation || (mayWait() && performance.now() < deadline)) return reservation;
      throw busy();
    };
    const atOnce = account.queue && mayWait() ? undefined : await attempt();
    if (atOnce) return atOnce;

    const turn = Promise.resolve(account.queue).then(async () => {
      for (;;) {
        const reservation = await attempt();
        if (reservation) return reservation;
        await new Promise((resolve) => setTimeout(resolve, RECHECK_MS));
      }
    });
    const leave = (): void => {
      if (account.queue === queue) account.queue = undefined;
    };
    const queue = turn.then(leave, leave);
    account.queue = queue;
    return turn;
  }

  /** It gives nothing if the room that the call needs is reserved by others. */
  async #reserveNow(claim: Claim, store: SharedLimits | undefined): Promise<Reservation | undefined> {
    const { limit, input, perOutputToken } = claim;
    const account = this.#accountOf(claim);
    const { spent, held } = account;
    const outputTokens = claim.outputTokens ?? uncappedShare(claim, account);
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
    account.elsewhere = others;
    const left = limit - spent - others.spent;
    const free = left - held - others.held;
    if (limit === 0 || input + Math.min(outputTokens, 1) * perOutputToken > left) refuse(exhausted(claim, left));
    if (free < left && most > free) {
      void settle(0);
      return undefined;
    }
    const cap = Math.min(affordable(claim, free), outputTokens);
    return { settle, cap: cap < (claim.outputTokens ?? LONGEST_REPLY) ? cap : Infinity };
  }
}

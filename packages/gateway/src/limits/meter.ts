import { costOf, type Price } from '@hermes/provider-catalog/price';
import type { Usage } from '@hermes/provider-core';
import { Refusal } from '@hermes/provider-dialects';
import type { Settings } from '../settings/settings.js';
import { type Budgets, LONGEST_REPLY, type Reservation } from './budgets.js';
import type { Key } from './keys.js';
import type { PricedTarget } from './prices.js';

export const BYTES_PER_TOKEN = 4;

/** The most that a call is expected to take. */
export interface Size {
  inputTokens: number;
  /** Absent if the request sets no cap. */
  outputTokens: number | undefined;
  /** How many times a price's `perRequest` applies, such as once for each image. Default: 1. */
  requests?: number;
}

/** The size of a call whose text is all input. */
export function sizeOfInput(bytes: number): Size {
  return { inputTokens: Math.ceil(bytes / BYTES_PER_TOKEN), outputTokens: 0 };
}

/** What is known of a call that reached a provider. A count that the provider did not give is estimated. */
export interface Use {
  provider?: string;
  model?: string;
  usage: Usage;
  /** The characters of output that have arrived. */
  characters: number;
  /** US dollars, if the provider said what it billed. */
  billed?: number;
}

export interface Charge {
  usage: Usage;
  /** Whether any count is the gateway's own estimate. */
  estimated: boolean;
  cost: number | undefined;
}

const dearest = (prices: readonly Price[], usage: Usage, requests = 1): number =>
  Math.max(...prices.map((price) => (costOf(price, usage) ?? 0) + (requests - 1) * (price.perRequest ?? 0)));

function requirePrice({ provider, model, price }: PricedTarget): Price {
  if (price) return price;
  const message = `This key has a budget in dollars, and the gateway knows no price for ${provider}:${model}. Choose another model, or ask the gateway's operator to add its price.`;
  throw new Refusal(403, 'model_not_priced', message, 'model');
}

/** Holds one call to its key's budgets, and works out what it took. */
export class Meter {
  #size: Size | undefined;
  #targets: PricedTarget[] | undefined;
  #tokens: Reservation | undefined;
  #dollars: Reservation | undefined;

  constructor(
    private readonly settings: Settings,
    private readonly key: Key,
    private readonly model: string | undefined,
    private readonly measure: () => Size,
  ) {}

  get size(): Size {
    this.#size ??= this.measure();
    return this.#size;
  }

  /** Reserves the call's size, or throws. It gives the output cap that the budgets need, or `Infinity`. */
  async reserve(budgets: Budgets, signal: AbortSignal): Promise<number> {
    const { name: owner, tokens_per_day: tokens, usd_per_day: dollars } = this.key;
    const { store, prices } = this.settings;
    const { inputTokens, outputTokens, requests } = this.size;
    if (dollars !== undefined) {
      this.#targets = await prices.of(this.model, true);
      // Any of the targets may be the one that answers.
      const known = this.#targets.map(requirePrice);
      const input = dearest(known, { inputTokens, outputTokens: 0 }, requests);
      const perOutputToken = dearest(known, { inputTokens, outputTokens: 1 }, requests) - input;
      this.#dollars = await budgets.reserve(
        { owner, unit: 'usd', limit: dollars, input, perOutputToken, outputTokens },
        store,
        signal,
      );
    }
    if (tokens !== undefined) {
      this.#tokens = await budgets.reserve(
        { owner, unit: 'tokens', limit: tokens, input: inputTokens, perOutputToken: 1, outputTokens },
        store,
        signal,
      );
    }
    return Math.min(this.#tokens?.cap ?? Infinity, this.#dollars?.cap ?? Infinity);
  }

  /** Reserves again, for a longer reply, or with no `tokens` for the longest. It is false if a budget cannot pay for that. */
  async reserveMore(tokens: number | undefined, budgets: Budgets, signal: AbortSignal): Promise<boolean> {
    const outputTokens = tokens ?? LONGEST_REPLY;
    this.#size = { ...this.size, outputTokens };
    await this.settle(undefined);
    return (await this.reserve(budgets, signal)) === Infinity;
  }

  async #costOf({ provider, model, billed }: Use, usage: Usage): Promise<number | undefined> {
    if (billed !== undefined && billed >= 0) return billed;
    const targets = this.#targets ?? (await this.settings.prices.of(this.model, false).catch(() => []));
    const answered = targets.filter((target) => target.provider === provider && target.model === model);
    const prices = (answered.length ? answered : targets).map(({ price }) => price);
    return prices.length && prices.every((price) => price !== undefined)
      ? dearest(prices, usage, this.#size?.requests)
      : undefined;
  }

  /** Charges the budgets for the call, or for nothing if no provider did any work. */
  async settle(use: Use | undefined): Promise<Charge | undefined> {
    let charge: Charge | undefined;
    if (use) {
      // Some servers report 0 for what they did not count.
      const inputTokens = Math.max(use.usage.inputTokens ?? 0, 0) || this.size.inputTokens;
      const outputTokens = Math.max(use.usage.outputTokens ?? 0, 0) || Math.ceil(use.characters / BYTES_PER_TOKEN);
      const estimated = inputTokens !== use.usage.inputTokens || outputTokens !== (use.usage.outputTokens ?? 0);
      const usage =
        inputTokens === use.usage.inputTokens && outputTokens === use.usage.outputTokens
          ? use.usage
          : { ...use.usage, inputTokens, outputTokens };
      charge = { usage, estimated, cost: await this.#costOf(use, usage) };
    }
    const tokens = this.#tokens?.settle((charge?.usage.inputTokens ?? 0) + (charge?.usage.outputTokens ?? 0));
    const dollars = this.#dollars?.settle(charge?.cost ?? 0);
    this.#tokens = this.#dollars = undefined;
    if (tokens || dollars) await Promise.all([tokens, dollars]);
    return charge;
  }
}

import type { Price } from '@hermes/provider-catalog/price';
import type { Client, PossibleTarget } from '@hermes/provider-client';
import type { ModelList } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { keptForAMinute } from '../kept.js';
import type { Platform } from '../settings/options.js';
import { matches } from './keys.js';

export interface PricedTarget {
  provider: string;
  model: string;
  price: Price | undefined;
}

/** The price of each target that a name can reach: the operator's, else the published one, else the provider's own. */
export class Prices {
  readonly #offline = new BoundedCache<string | undefined, () => Promise<PricedTarget[]>>();
  readonly #withListings = new BoundedCache<string | undefined, () => Promise<PricedTarget[]>>();
  readonly #listings = new BoundedCache<string, () => Promise<ModelList>>();
  /** The most specific pattern comes first. */
  readonly #own: [string, Price][];

  constructor(
    private readonly client: Client,
    own: Record<string, Price>,
    private readonly platform: Platform,
  ) {
    const rank = (pattern: string): number => (pattern.includes('*') ? pattern.length : Number.MAX_SAFE_INTEGER);
    this.#own = Object.entries(own).sort(([a], [b]) => rank(b) - rank(a));
  }

  /** With `askProvider`, a price that is not published is looked for in the provider's list of models. */
  of(name: string | undefined, askProvider: boolean): Promise<PricedTarget[]> {
    const cache = askProvider ? this.#withListings : this.#offline;
    return cache.ensure(name, () => keptForAMinute(() => this.#load(name, askProvider)))();
  }

  async #load(name: string | undefined, askProvider: boolean): Promise<PricedTarget[]> {
    const priced = async (target: PossibleTarget): Promise<PricedTarget> => {
      const { profile, model } = target;
      const names = [profile.name, ...profile.aliases].map((provider) => `${provider}:${model}`);
      const price =
        this.#own.find(([pattern]) => names.some((one) => matches(pattern, one)))?.[1] ??
        (await this.platform.listPrice?.(target, { id: model })) ??
        (askProvider ? await this.#listed(target) : undefined);
      return { provider: profile.name, model, price };
    };
    return Promise.all((await this.client.targetsOf(name)).map(priced));
  }

  async #listed(target: PossibleTarget): Promise<Price | undefined> {
    if (!this.platform.listPrice) return undefined;
    const list = (provider: string): (() => Promise<ModelList>) =>
      keptForAMinute(() => this.client.listModels({ provider, details: true }));
    const listing = await this.#listings
      .ensure(target.profile.name, list)()
      .catch(() => undefined);
    const entry = listing?.models.find(({ id }) => id === target.model);
    return entry && this.platform.listPrice(target, entry);
  }
}

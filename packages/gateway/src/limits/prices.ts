import type { Price } from '@hermes/provider-catalog/price';
import type { Client, PossibleTarget } from '@hermes/provider-client';
import type { ModelList } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { keptForAMinute } from '../kept.js';
import { resolveTarget } from '../resolve-target.js';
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
  #own: Promise<[string, Price][]> | undefined;

  constructor(
    private readonly client: Client,
    private readonly given: Record<string, Price>,
    private readonly platform: Platform,
  ) {}

  /** The operator's prices under each provider's own name, such as `kimi-coding` for `kimi`. The most specific is first. */
  async #resolveOwn(): Promise<[string, Price][]> {
    const own: [string, Price][] = [];
    for (const [pattern, price] of Object.entries(this.given)) {
      const target = await resolveTarget(this.client, { model: pattern }).catch(() => undefined);
      own.push([target ? `${target.profile.name}:${target.model}` : pattern, price]);
    }
    const rank = (pattern: string): number => (pattern.includes('*') ? pattern.length : Number.MAX_SAFE_INTEGER);
    return own.sort(([a], [b]) => rank(b) - rank(a));
  }

  /** With `askProvider`, a price that is not published is looked for in the provider's list of models. */
  of(name: string | undefined, askProvider: boolean): Promise<PricedTarget[]> {
    const cache = askProvider ? this.#withListings : this.#offline;
    return cache.ensure(name, () => keptForAMinute(() => this.#load(name, askProvider)))();
  }

  async #load(name: string | undefined, askProvider: boolean): Promise<PricedTarget[]> {
    this.#own ??= this.#resolveOwn();
    const own = await this.#own;
    const priced = async (target: PossibleTarget): Promise<PricedTarget> => {
      const { profile, model } = target;
      const price =
        own.find(([pattern]) => matches(pattern, `${profile.name}:${model}`))?.[1] ??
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

import { join } from 'node:path';
import type { ChatResult, Env, JsonObject, ModelInfo, ProviderProfile } from '@hermes/provider-core';
import { asNumber, asObject } from '@hermes/provider-core/json';
import { hermesHome } from '@hermes/provider-core/node';
import { type Copy, readCopy, refreshCopy } from './copy.js';
import { costOf } from './price.js';
import { liveFacts } from './sources/live.js';
import { modelsAt, modelsDevFacts } from './sources/models-dev.js';
import type { CatalogModel, CopyStatus, CostOptions, Facts, Figure, Source } from './types.js';

export interface CatalogOptions {
  /** Gives `HERMES_HOME`, and the variables that move a profile's URL. Default: `process.env`. */
  env?: Env;
  /** Used by `refresh` and by nothing else. Default: the global `fetch`. */
  fetch?: typeof fetch;
}

export interface LookupOptions {
  /** Where calls really go, if not to the profile's URL: the client's `baseUrl`, or the `url` of `buildRequest`. */
  baseUrl?: string;
}

export interface Catalog {
  /**
   * The figures of each model, in the order given. It uses no network.
   * @example catalog.describe(profile, (await client.listModels({ provider: 'kimi', details: true })).models)
   */
  describe(
    profile: ProviderProfile,
    models: readonly (ModelInfo | string)[],
    options?: LookupOptions,
  ): Promise<CatalogModel[]>;
  /**
   * What a result cost in US dollars: as billed if the vendor says, else at list price, or `undefined` when the price
   * or the usage is unknown. `details` is the model's entry in the live listing, if there is one at hand.
   */
  cost(
    profile: ProviderProfile,
    result: Pick<ChatResult, 'model' | 'usage'> & { response?: { cost?: number } },
    options?: LookupOptions & CostOptions & { details?: JsonObject },
  ): Promise<Figure<number> | undefined>;
  /** Downloads models.dev into `$HERMES_HOME/cache`. A failure throws a `ProviderError` and keeps the old copy. */
  refresh(options?: { signal?: AbortSignal }): Promise<CopyStatus>;
  /** The size and age of the models.dev copy, or why it cannot be used. */
  status(): CopyStatus;
}

type Reader = [Source, (model: ModelInfo) => Facts];

const LIVE: Reader = ['live', ({ id, details }) => (details ? liveFacts(id, details) : {})];

/** The sizes that the user set, by model id. `*` is any other model. */
function configReader({ providerOptions }: ProviderProfile): Reader {
  const lengths = asObject(providerOptions?.contextLengths);
  return ['config', ({ id }) => ({ contextTokens: asNumber(lengths[id]) ?? asNumber(lengths['*']) })];
}

function endpointOf(profile: ProviderProfile, env: Env, options: LookupOptions): URL | undefined {
  const moved = profile.baseUrlEnvVar && !profile.baseUrlPinned ? env[profile.baseUrlEnvVar]?.trim() : undefined;
  const url = (options.baseUrl || moved || profile.baseUrl).replace(/\$\{(\w+)\}/g, (_, name) => env[name] ?? name);
  return URL.canParse(url) ? new URL(url) : undefined;
}

/** The published sources that describe an endpoint. They go by its host, never by a model's name alone. */
async function publishedReaders(profile: ProviderProfile, url: URL, { data }: Copy): Promise<Reader[]> {
  const { genaiPricesFacts, vendorAt, vendorNamed } = await import('./sources/genai-prices.js');
  const vendor = vendorAt(url);
  const models = modelsAt(data, {
    url,
    names: [profile.name, ...profile.aliases].map((name) => name.toLowerCase()),
    belongsTo: (name) => vendor !== undefined && vendorNamed(name) === vendor,
  });
  const readers: Reader[] = [
    ['models.dev', ({ id }) => modelsDevFacts(models, id)],
    ['genai-prices', ({ id }) => (vendor ? genaiPricesFacts(vendor, id) : {})],
  ];
  // A vendor may put its own name before its models, as in `google/gemini-2.5-pro` on Vertex.
  const prefix = `${vendor}/`;
  return readers.flatMap(([source, read]): Reader[] => [
    [source, read],
    [source, ({ id }) => (vendor && id.startsWith(prefix) ? read({ id: id.slice(prefix.length) }) : {})],
  ]);
}

/** Each figure comes from the first source that has it. A price is one figure, so its rates are never mixed. */
function merge(model: ModelInfo, readers: Reader[]): CatalogModel {
  const figures: Record<string, Figure<unknown>> = {};
  for (const [source, read] of readers) {
    for (const [name, value] of Object.entries(read(model))) {
      if (value !== undefined) figures[name] ??= { value, source };
    }
  }
  return { id: model.id, ...figures };
}

/** A catalogue of context sizes, capabilities and prices. Nothing is read until the first lookup. */
export function createCatalog({ env = process.env, fetch: send = fetch }: CatalogOptions = {}): Catalog {
  const file = join(hermesHome(env), 'cache', 'models.dev.json');
  let cached: Copy | undefined;
  const copy = (): Copy => (cached ??= readCopy(file));

  const describe: Catalog['describe'] = async (profile, models, options = {}) => {
    const url = endpointOf(profile, env, options);
    // Every vendor serves HTTPS, so anything else is the user's own server, whatever its models are called.
    const published = url?.protocol === 'https:' ? await publishedReaders(profile, url, copy()) : [];
    const readers = [configReader(profile), LIVE, ...published];
    return models.map((model) => merge(typeof model === 'string' ? { id: model } : model, readers));
  };

  return {
    describe,
    async cost(profile, { model: id, usage, response }, options = {}): Promise<Figure<number> | undefined> {
      if (response?.cost !== undefined) return { value: response.cost, source: 'billed' };
      const [model] = await describe(profile, [{ id, details: options.details }], options);
      if (!model?.price) return undefined;
      const value = costOf(model.price.value, usage, options);
      return value === undefined ? undefined : { value, source: model.price.source };
    },
    async refresh({ signal } = {}): Promise<CopyStatus> {
      await refreshCopy(file, send, signal);
      cached = undefined;
      return copy().status;
    },
    status: () => copy().status,
  };
}

/**
 * Where a figure came from, in order of preference: the cost that the vendor says it billed, the user's settings,
 * then the provider's own listing.
 */
export type Source = 'billed' | 'config' | 'live' | 'models.dev' | 'genai-prices';

/** A value and where it came from. */
export interface Figure<T> {
  value: T;
  source: Source;
}

/** US dollars per million tokens. */
export interface Rates {
  input: number;
  output: number;
  /** Default: `input`. */
  cacheRead?: number;
  /** Default: `input`. */
  cacheWrite?: number;
  /** For a cache that lasts an hour. */
  cacheWrite1h?: number;
  /** Default: `output`. */
  reasoning?: number;
}

/** The rates for the whole of a call whose input is longer than `aboveInputTokens`. */
export interface PriceTier extends Rates {
  aboveInputTokens: number;
}

/** A model's list price. */
export interface Price extends Rates {
  /** US dollars added to each call. */
  perRequest?: number;
  /** In rising order. */
  tiers?: PriceTier[];
}

export interface CostOptions {
  /** The client's `promptCache.ttl`, which usage does not report. Default: `5m`. */
  cacheTtl?: '5m' | '1h';
}

/** What one source knows about one model. */
export interface Facts {
  /** The context window, in tokens. */
  contextTokens?: number;
  maxOutputTokens?: number;
  /** Whether it calls tools. */
  tools?: boolean;
  /** Whether it takes images. */
  vision?: boolean;
  /** Whether it can reason before it answers. */
  reasoning?: boolean;
  price?: Price;
}

/** A model's figures. One that no source knows is absent: it is never 0 or false. */
export type CatalogModel = { id: string } & { [Name in keyof Facts]?: Figure<NonNullable<Facts[Name]>> };

/** The state of the models.dev copy on disk. */
export interface CopyStatus {
  file: string;
  /** How many models it describes: 0 until the first refresh. */
  models: number;
  updatedAt?: Date;
  /** Why a copy that exists is not used. */
  error?: string;
}

// The prices in model listings. Each shape has its own unit, so one that matches none of these gives no price.

import type { JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects } from '@hermes/provider-core/json';
import { amount, isNamedFree, MILLION, type Quote, toPrice } from '../price.js';
import type { Price, Rates } from '../types.js';

type Fields = Partial<Record<keyof Rates, string>>;

/** Cents per hundred million tokens, as dollars per million. */
const TEN_THOUSANDTHS = 1e-4;

function ratesOf(entry: JsonObject, fields: Fields, scale: number, suffix = ''): Partial<Rates> {
  return Object.fromEntries(
    Object.entries(fields).map(([rate, field]) => [rate, amount(entry[field + suffix], scale)]),
  );
}

/** OpenRouter, and the gateways that copy it: decimal strings per token, with "-1" for a price that varies. */
function openRouter(pricing: JsonObject): Quote {
  const fields = {
    input: 'prompt',
    output: 'completion',
    cacheRead: 'input_cache_read',
    cacheWrite: 'input_cache_write',
    cacheWrite1h: 'input_cache_write_1h',
    reasoning: 'internal_reasoning',
  };
  const byLength = asObjects(pricing.overrides).filter((tier) => !('utc_start' in tier || 'utc_days' in tier));
  return {
    ...ratesOf(pricing, fields, MILLION),
    perRequest: amount(pricing.request),
    tiers: byLength.map((tier) => ({
      ...ratesOf(tier, fields, MILLION),
      aboveInputTokens: asNumber(tier.min_prompt_tokens),
    })),
  };
}

/** Vercel: decimal strings per token, and for each rate the tiers that start at `min` tokens. */
function vercel(pricing: JsonObject): Quote {
  const fields = { input: 'input', output: 'output', cacheRead: 'input_cache_read', cacheWrite: 'input_cache_write' };
  const tiers = Object.entries(fields).flatMap(([rate, field]) =>
    asObjects(pricing[`${field}_tiers`]).map((tier) => ({
      [rate]: amount(tier.cost, MILLION),
      aboveInputTokens: (asNumber(tier.min) ?? 0) - 1,
    })),
  );
  return { ...ratesOf(pricing, fields, MILLION), tiers };
}

function xai(entry: JsonObject): Quote {
  const fields = {
    input: 'prompt_text_token_price',
    output: 'completion_text_token_price',
    cacheRead: 'cached_prompt_text_token_price',
  };
  const long = ratesOf(entry, fields, TEN_THOUSANDTHS, '_long_context');
  return {
    ...ratesOf(entry, fields, TEN_THOUSANDTHS),
    tiers: [{ ...long, aboveInputTokens: asNumber(entry.long_context_threshold) }],
  };
}

function quoteOf(entry: JsonObject, pricing: JsonObject): Quote {
  if (typeof pricing.input === 'string') return vercel(pricing);
  if ('prompt_text_token_price' in entry) return xai(entry);
  // Together: dollars per million.
  if ('hourly' in pricing) return ratesOf(pricing, { input: 'input', output: 'output', cacheRead: 'cached_input' }, 1);
  // Novita.
  if ('input_token_price_per_m' in entry) {
    return {
      ...ratesOf(entry, { input: 'input', output: 'output' }, TEN_THOUSANDTHS, '_token_price_per_m'),
      cacheRead: amount(asObject(pricing.input_cache_read).price_per_m, TEN_THOUSANDTHS),
    };
  }
  // DeepInfra: dollars per million.
  const fields = { input: 'input_tokens', output: 'output_tokens', cacheRead: 'cache_read_tokens' };
  return ratesOf(asObject(asObject(entry.metadata).pricing), fields, 1);
}

export function livePrice(id: string, entry: JsonObject): Price | undefined {
  const pricing = asObject(entry.pricing);
  if (typeof pricing.prompt === 'string') return toPrice(openRouter(pricing), true);
  return toPrice(quoteOf(entry, pricing), isNamedFree(id));
}

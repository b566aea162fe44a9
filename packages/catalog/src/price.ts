import type { Usage } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import type { CostOptions, Price, PriceTier, Rates } from './types.js';

export const MILLION = 1e6;

/** No model costs this much per million tokens, so a higher rate is in some other unit. */
const IMPLAUSIBLE_RATE = 5000;

/** Rates as a source states them. */
export interface Quote extends Partial<Rates> {
  perRequest?: number;
  /** Each changes some rates. Several may start at the same length. */
  tiers?: Partial<PriceTier>[];
}

/** A number or decimal string times `scale`, or `undefined` for anything else. */
export function amount(value: unknown, scale = 1): number | undefined {
  if (typeof value !== 'number' && (typeof value !== 'string' || !value.trim())) return undefined;
  // Twelve digits hide binary rounding: 0.0000011 a token is 1.1 a million.
  const scaled = Number((Number(value) * scale).toPrecision(12));
  return Number.isFinite(scaled) ? scaled : undefined;
}

/** Sources write 0 for a rate that does not apply, so only the base input and output rates can be 0. */
function statedRates({
  input,
  output,
  cacheRead,
  cacheWrite,
  cacheWrite1h,
  reasoning,
}: Partial<Rates>): Partial<Rates> {
  const rates = Object.entries({ input, output, cacheRead, cacheWrite, cacheWrite1h, reasoning });
  return Object.fromEntries(rates.filter(([, rate]) => rate !== undefined && rate > 0));
}

const isRate = (rate: number | undefined): rate is number => rate !== undefined && rate >= 0 && rate < IMPLAUSIBLE_RATE;

/**
 * The price that a quote amounts to, if any. Most sources also write 0 for "no price known" and for models in a
 * subscription, so a model counts as free only where `zeroIsFree` says so.
 */
export function toPrice(quote: Quote, zeroIsFree: boolean): Price | undefined {
  const { input, output, perRequest = 0 } = quote;
  if (!isRate(input) || !isRate(output) || (input + output + perRequest <= 0 && !zeroIsFree)) return undefined;
  const base: Rates = { input, output, ...statedRates(quote) };

  const steps = (quote.tiers ?? []).map((step) => ({
    ...statedRates(step),
    aboveInputTokens: step.aboveInputTokens ?? 0,
  }));
  const tiers = new Map<number, PriceTier>();
  let rates = base;
  for (const step of steps.sort((a, b) => a.aboveInputTokens - b.aboveInputTokens)) {
    if (step.aboveInputTokens <= 0) continue;
    const tier = { ...rates, ...step };
    tiers.set(step.aboveInputTokens, tier);
    rates = tier;
  }
  return {
    ...base,
    ...compact({
      perRequest: perRequest > 0 ? perRequest : undefined,
      tiers: tiers.size ? [...tiers.values()] : undefined,
    }),
  };
}

/** Whether a model's id says that it costs nothing, as in `llama-4:free`. */
export function isNamedFree(model: string): boolean {
  return /[:-]free$/i.test(model);
}

/** What one call costs in US dollars, or `undefined` when a count or rate that it needs is unknown. */
export function costOf(price: Price, usage: Usage, { cacheTtl }: CostOptions = {}): number | undefined {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0 } = usage;
  const rates = price.tiers?.findLast((tier) => inputTokens > tier.aboveInputTokens) ?? price;
  if (rates.input > 0 && usage.inputTokens === undefined) return undefined;
  if (rates.output > 0 && usage.outputTokens === undefined) return undefined;
  const cacheWrite = cacheTtl === '1h' && cacheWriteTokens > 0 ? rates.cacheWrite1h : (rates.cacheWrite ?? rates.input);
  if (cacheWrite === undefined) return undefined;

  // Only hosts of Claude report these, and Anthropic charges twice the input rate for them.
  const hourLong = Math.min(usage.cacheWrite1hTokens ?? 0, cacheWriteTokens);
  const reasoningTokens = Math.min(usage.reasoningTokens ?? 0, outputTokens);
  const tokenCost =
    Math.max(inputTokens - cacheReadTokens - cacheWriteTokens, 0) * rates.input +
    cacheReadTokens * (rates.cacheRead ?? rates.input) +
    (cacheWriteTokens - hourLong) * cacheWrite +
    hourLong * (rates.cacheWrite1h ?? 2 * rates.input) +
    (outputTokens - reasoningTokens) * rates.output +
    reasoningTokens * (rates.reasoning ?? rates.output);
  return tokenCost / MILLION + (price.perRequest ?? 0);
}

// The prices that ship inside @pydantic/genai-prices. It uses the network only through `updatePrices`, which is never
// called. Left to itself it guesses the vendor from a model's name, so it is always told the vendor.
import { calcPrice, findProvider, type ModelPrice } from '@pydantic/genai-prices';
import { isNamedFree, type Quote, toPrice } from '../price.js';
import type { Facts } from '../types.js';

const FIELDS = {
  input: 'input_mtok',
  output: 'output_mtok',
  cacheRead: 'cache_read_mtok',
  cacheWrite: 'cache_write_mtok',
  cacheWrite1h: 'cache_write_1h_mtok',
  reasoning: 'output_reasoning_mtok',
} as const;

/** The vendor that serves `url`. */
export function vendorAt({ origin, pathname }: URL): string | undefined {
  // Its patterns are anchored only at the start, and some have wildcards. Without the two guards, a proxy at
  // api.openai.com.corp.example or corp.example/x.googleapis.com would pass for the vendor.
  const providerApiUrl = origin + pathname.replaceAll('.', '');
  const vendor = findProvider({ providerApiUrl });
  if (!vendor) return undefined;
  const matched = new RegExp(vendor.api_pattern).exec(providerApiUrl)?.[0] ?? '';
  const restOfHost = origin.slice(matched.length);
  return !restOfHost || (matched.endsWith('.') && /^[a-z]+$/.test(restOfHost)) ? vendor.id : undefined;
}

/** The vendor that goes by `name`. */
export function vendorNamed(name: string): string | undefined {
  return findProvider({ providerId: name })?.id;
}

function quoteOf(prices: ModelPrice): Quote {
  const { requests_kcount: perThousand } = prices;
  const quote: Quote = { perRequest: typeof perThousand === 'number' ? perThousand / 1000 : undefined };
  const tiers: Quote['tiers'] = [];
  for (const rate of Object.keys(FIELDS) as (keyof typeof FIELDS)[]) {
    const stated = prices[FIELDS[rate]];
    quote[rate] = typeof stated === 'object' ? stated.base : stated;
    if (typeof stated !== 'object') continue;
    tiers.push(...stated.tiers.map(({ start, price }) => ({ aboveInputTokens: start, [rate]: price })));
  }
  return { ...quote, tiers };
}

export function genaiPricesFacts(vendor: string, id: string): Facts {
  // Pricing no tokens gives the rates in force at this date and hour.
  const found = calcPrice({}, id, { providerId: vendor });
  if (!found) return {};
  const quote = quoteOf(found.model_price);
  // It leaves out the rates that are not charged: both for a free model, and output for an embedding model.
  const free = isNamedFree(id);
  if (free) quote.input ??= 0;
  if (free || /embed/i.test(id)) quote.output ??= 0;
  return { contextTokens: found.model.context_window, price: toPrice(quote, free) };
}

import type { Price } from '@hermes/provider-catalog';

const SHORT = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
const SMALL = new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });

/** `131K`, `1.05M`. */
export function tokenCount(count: number): string {
  return SHORT.format(count);
}

/** US dollars. A small amount is never rounded to nothing. */
export function dollars(amount: number): string {
  return `$${amount >= 1 ? amount.toFixed(2) : SMALL.format(amount).replace(/\.\d$/, '$&0')}`;
}

/** Input and output, per million tokens. */
export function rates({ input, output, tiers, perRequest }: Price): string {
  return `${dollars(input)} / ${dollars(output)}${tiers?.length || perRequest ? '+' : ''}`;
}

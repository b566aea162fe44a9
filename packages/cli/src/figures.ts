import type { Price } from '@hermes/provider-catalog';

// The first formatter loads locale data, so they are made only when a figure is shown.
let short: Intl.NumberFormat | undefined;
let small: Intl.NumberFormat | undefined;

/** `131K`, `1.05M`. */
export function tokenCount(count: number): string {
  short ??= new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });
  return short.format(count);
}

/** US dollars. A small amount is never rounded to nothing. */
export function dollars(amount: number): string {
  small ??= new Intl.NumberFormat('en', { maximumSignificantDigits: 3 });
  return `$${amount >= 1 ? amount.toFixed(2) : small.format(amount).replace(/\.\d$/, '$&0')}`;
}

/** Input and output, per million tokens. */
export function rates({ input, output, tiers, perRequest }: Price): string {
  return `${dollars(input)} / ${dollars(output)}${tiers?.length || perRequest ? '+' : ''}`;
}

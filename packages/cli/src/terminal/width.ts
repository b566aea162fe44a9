// Measures, cuts and wraps text by its width in a terminal.
import { createRequire } from 'node:module';
import truncatedWidth from 'fast-string-truncated-width';
import stringWidth from 'fast-string-width';

/** Text in which every character takes one column. The library's own patterns take 2 ms to compile. */
const NARROW = /^[ -~✓✗…·]*$/;
const NARROWEST_WRAP = 16;

export function widthOf(text: string): number {
  return NARROW.test(text) ? text.length : stringWidth(text);
}

/** Text cut to a width, with an ellipsis if it lost anything. */
export function fitted(text: string, limit: number): string {
  if (widthOf(text) <= limit) return text;
  return `${text.slice(0, truncatedWidth(text, { limit, ellipsis: '…' }).index)}…`;
}

/** The library takes 8 ms to load, and most lines fit. */
export function wrapped(text: string, width: number): string {
  if (width < NARROWEST_WRAP || width === Infinity || widthOf(text) <= width) return text;
  // Yarn Plug'n'Play cannot `require` an ES module's dependencies, so there the terminal does the wrapping.
  if (process.versions.pnp) return text;
  const require = createRequire(import.meta.url);
  return (require('fast-wrap-ansi') as typeof import('fast-wrap-ansi')).wrapAnsi(text, width, { hard: true });
}

import type { ChatResult, Source } from '@hermes/provider-core';
import type { TextBlock } from './encoder.js';

type Citations = NonNullable<TextBlock['citations']>;

/** A reply's citations, with offsets into its whole text. A source that nothing cites is cited at the very end. */
export function citationsOf({ parts, sources, text }: ChatResult): Citations {
  if (!sources.length) return [];
  const citations: Citations = [];
  let offset = 0;
  for (const part of parts) {
    if (part.type !== 'text') continue;
    for (const { start = 0, end = part.text.length, ...source } of part.citations ?? [])
      citations.push({ ...source, start: offset + start, end: offset + end });
    offset += part.text.length;
  }
  const keyOf = ({ url, title }: Source): string | undefined => url ?? title;
  const cited = new Set(citations.map(keyOf));
  for (const source of sources)
    if (!cited.has(keyOf(source))) citations.push({ ...source, start: text.length, end: text.length });
  return citations;
}

/** Shares a reply's citations out among its text blocks, as each one closes. */
export class CitationDealer {
  readonly #dealt = new Set<string>();
  #offset = 0;

  /** A citation that came too late for its own block goes to the start of this one. */
  deal(block: TextBlock, all: Citations): void {
    const [from, { length }] = [this.#offset, block.text];
    const within = (offset: number): number => Math.min(Math.max(offset - from, 0), length);
    this.#offset += length;
    for (const citation of all) {
      const { url, title, start, end } = citation;
      const key = start === end ? `${url} ${title}` : `${url} ${title} ${start} ${end}`;
      if (start > this.#offset || (start === this.#offset && end > start) || this.#dealt.has(key)) continue;
      this.#dealt.add(key);
      block.citations ??= [];
      block.citations.push({ ...citation, start: within(start), end: within(end) });
    }
  }
}

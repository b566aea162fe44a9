import type { JsonObject, Source } from '@hermes/provider-core';
import type { Block } from '../writing/encoder.js';

const utf8 = new TextEncoder();

/** Gathers a reply's searches and citations into Gemini's `groundingMetadata`. */
export class Grounding {
  #text = '';
  readonly #queries: string[] = [];
  readonly #chunks: JsonObject[] = [];
  readonly #indexes = new Map<string | undefined, number>();
  readonly #supports: JsonObject[] = [];

  #indexOf({ url, title }: Source): number {
    const index = this.#indexes.get(url ?? title) ?? this.#chunks.push({ web: { uri: url, title } }) - 1;
    this.#indexes.set(url ?? title, index);
    return index;
  }

  add(block: Block): void {
    if (block.type === 'search') {
      if (block.query) this.#queries.push(block.query);
      for (const source of block.sources) this.#indexOf(source);
    }
    if (block.type !== 'text') return;
    for (const citation of block.citations ?? []) {
      const groundingChunkIndices = [this.#indexOf(citation)];
      const text = block.text.slice(citation.start, citation.end);
      if (!text) continue;
      // Gemini counts bytes.
      const startIndex = utf8.encode(this.#text + block.text.slice(0, citation.start)).length;
      const segment = { startIndex, endIndex: startIndex + utf8.encode(text).length, text };
      this.#supports.push({ segment, groundingChunkIndices });
    }
    this.#text += block.text;
  }

  metadata(): JsonObject | undefined {
    if (!this.#chunks.length && !this.#queries.length) return undefined;
    return { webSearchQueries: this.#queries, groundingChunks: this.#chunks, groundingSupports: this.#supports };
  }
}

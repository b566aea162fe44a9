import { createTextDecoder } from '#platform';
import { LIMITS, overLimit } from './limits.js';
import type { BodyReader } from './types.js';

const utf8 = new TextDecoder('utf-8', { ignoreBOM: true });

/** Reads a body as text. A body past the limit is refused, and an error body is cut there. */
export class TextReader<T> implements BodyReader<T> {
  /** Most bodies come in one piece, which needs no decoder of its own. */
  #first: Uint8Array | undefined;
  #decoder: ReturnType<typeof createTextDecoder> | undefined;
  #text = '';
  #bytes = 0;

  constructor(
    private readonly limit: 'body' | 'errorBody',
    private readonly done: (text: string) => T,
  ) {}

  write(chunk: Uint8Array): boolean {
    this.#bytes += chunk.length;
    const over = this.#bytes > LIMITS[this.limit];
    if (over && this.limit === 'body') throw overLimit(this.limit);
    if (!this.#first) this.#first = chunk;
    else {
      if (!this.#decoder) {
        this.#decoder = createTextDecoder();
        this.#text = this.#decoder.write(this.#first);
      }
      this.#text += this.#decoder.write(chunk);
    }
    return over;
  }

  end(): T {
    return this.done(this.#decoder ? this.#text : utf8.decode(this.#first));
  }

  sufficient(): boolean {
    return this.limit === 'errorBody';
  }
}

import { createTextDecoder } from '#platform';
import { LIMITS, overLimit } from './limits.js';
import type { BodyReader } from './types.js';

/** Reads a body as text. A body past the limit is refused, and an error body is cut there. */
export function readText<T>(limit: 'body' | 'errorBody', done: (text: string) => T): BodyReader<T> {
  const decoder = createTextDecoder();
  let text = '';
  let bytes = 0;
  return {
    write(chunk) {
      bytes += chunk.length;
      const over = bytes > LIMITS[limit];
      if (over && limit === 'body') throw overLimit(limit);
      text += decoder.write(chunk);
      return over;
    },
    end: () => done(text),
    sufficient: () => limit === 'errorBody',
  };
}

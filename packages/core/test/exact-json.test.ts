import { parseExact } from '@hermes/provider-core/json';
import { expect, test } from 'vitest';

test('a long integer keeps its digits wherever it stands in the text', () => {
  for (const filler of [' ', '1,', '123456789012345,']) {
    for (let times = 0; times < 40; times++) {
      const list = parseExact(`[${filler.repeat(times)}9007199254740993]`, String);
      expect(list.at(-1)).toBe('9007199254740993');
    }
  }
});

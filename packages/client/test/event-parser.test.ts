import { parseExact } from '@hermes/provider-core/json';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EventParser } from '../src/protocols/event-parser.js';

const scalar = fc.oneof(
  { weight: 6, arbitrary: fc.string({ unit: 'binary', maxLength: 16 }).map((text) => JSON.stringify(text)) },
  fc.constantFrom(
    '"\\u0000"',
    '"\\u00001"',
    '"\\""',
    '":"',
    'null',
    '-0',
    '1e3',
    '1.50',
    '12345678901234567890',
    '[]',
    '{"a":1}',
  ),
  fc.integer().map(String),
);
const shape = fc.oneof(
  fc.constantFrom(
    '{"id":"x","choices":[{"delta":{"content":@,"n":null}},@],"at": @ }',
    '{"a":@,"a":@,"__proto__":{"b":@}}',
    '{@:1,"k":[[@]]}',
  ),
  fc
    .dictionary(fc.string({ maxLength: 3 }), fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant('HOLE')))
    .map((object) => JSON.stringify(object).replaceAll('"HOLE"', '@')),
);
const damage = fc.option(fc.tuple(fc.nat(), fc.constantFrom('', '"', '\\', '\t', '0', ',', '}', '.')), { freq: 2 });

test('an event that is read from a template equals the one that parsing gives, whole or damaged', () => {
  let repeats = 0;
  const property = fc.property(
    shape,
    fc.array(fc.tuple(scalar, scalar, damage), { minLength: 40, maxLength: 60 }),
    (form, fills) => {
      const parser = new EventParser();
      for (const [first, second, harm] of fills) {
        let holes = 0;
        let data = form.replaceAll('@', () => [first, second, '7'][holes++ % 3]);
        if (harm && holes % 2)
          data = data.slice(0, harm[0] % data.length) + harm[1] + data.slice((harm[0] % data.length) + 1);
        const repeated = parser.repeat(data);
        const event = repeated ?? parser.parse(data);
        expect(event).toEqual(parseExact(data));
        if (!repeated) continue;
        repeats++;
        expect(JSON.stringify(event)).toBe(JSON.stringify(parseExact(data)));
        // A decoder may change what it was given.
        for (const value of Object.values(event)) if (value && typeof value === 'object') value[0] = 'changed';
      }
    },
  );
  fc.assert(property, { seed: 20, numRuns: 150 });
  expect(repeats).toBeGreaterThan(1000);
});

import { createClient } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import { expect, test } from 'vitest';
import { seeded } from '../../../test/support/canned-fetch.js';

const numbers = (count) => Array.from({ length: count }, (_, i) => `${i}`);
const refusal = (message, status = 400, more = {}) => Response.json({ error: { message, ...more } }, { status });

/** A client whose host embeds "7" as [7, 1], unless `refuse` answers first. */
function setUp(refuse = (_body) => undefined, options = {}) {
  const seen = { bodies: [], open: 0, mostOpen: 0 };
  async function fetch(_url, init) {
    const body = JSON.parse(init.body);
    seen.bodies.push(body);
    seen.mostOpen = Math.max(seen.mostOpen, ++seen.open);
    await new Promise(setImmediate);
    seen.open--;
    const data = body.input.map((text, index) => ({
      index,
      embedding: Buffer.from(Float32Array.of(Number(text), 1).buffer).toString('base64'),
    }));
    return (await refuse(body)) ?? Response.json({ data, usage: { prompt_tokens: data.length, cost: 1 } });
  }
  const provider = { name: 'acme', baseUrl: 'https://acme.example/v1' };
  return {
    seen,
    client: createClient({ provider, model: 'e', registry: createRegistry(), env: {}, fetch, ...options }),
  };
}

test('20,000 texts go in large batches, several at a time, with progress', async () => {
  const { client, seen } = setUp();
  const progress = [];
  const result = await client.embed({ input: numbers(20_000) }, { onProgress: (one) => progress.push(one) });
  expect(result.embeddings.every(([value], i) => value === i)).toBe(true);
  expect(result).toMatchObject({ usage: { inputTokens: 20_000 }, response: { cost: 20 } });
  expect([seen.bodies.length, seen.mostOpen, seen.bodies[0].encoding_format]).toEqual([20, 10, 'base64']);
  expect([progress.length, progress.at(-1)]).toEqual([20, { done: 20_000, total: 20_000 }]);
});

test('maxConcurrency bounds the batches in flight', async () => {
  const { client, seen } = setUp(undefined, { maxConcurrency: 2 });
  await client.embed({ input: numbers(100) }, { batchSize: 10 });
  expect(seen.mostOpen).toBe(2);
});

test('whatever the limit of the host and the place of a bad text, it is named and all before it are kept', async () => {
  const random = seeded(63);
  for (let round = 0; round < 40; round++) {
    const count = 2 + Math.floor(random() * 80);
    const [limit, bad] = [1 + Math.floor(random() * 60), round < 4 ? 0 : Math.floor(random() * count * 1.5)];
    const { client } = setUp(({ input }) =>
      input.length > limit || input.includes(`${bad}`) ? refusal('No.') : undefined,
    );
    const outcome = await client.embed({ input: numbers(count) }, { batchSize: 32 }).catch((error) => error);
    const kept = outcome.embeddings.slice(0, bad).map(([value]) => `${value}`);
    expect(kept).toEqual(numbers(Math.min(bad, count)));
    if (bad < count) expect(outcome).toMatchObject({ inputIndex: bad, message: `input[${bad}] was refused: No.` });
  }
});

test.each([
  ['names a setting', refusal.bind(null, 'This model does not support specifying dimensions.'), 1],
  ['names another parameter', refusal.bind(null, 'Bad value.', 400, { param: 'user' }), 1],
  ['names nothing', refusal.bind(null, 'No.'), 9],
])('a refusal of every request that %s blames no text', async (_, refuse, requests) => {
  const { client, seen } = setUp(() => refuse());
  const error = await client.embed({ input: numbers(100) }).catch((thrown) => thrown);
  expect([error.kind, error.inputIndex, seen.bodies.length]).toEqual(['bad_request', undefined, requests]);
});

test('a host that throttles batches in parallel gets fewer at a time', async () => {
  const throttled = () => Response.json({ error: 'Slow down' }, { status: 429, headers: { 'retry-after': '0' } });
  const { client, seen } = setUp(() => (seen.open > 0 ? throttled() : undefined));
  expect((await client.embed({ input: numbers(40) }, { batchSize: 1 })).embeddings).toHaveLength(40);
  const always = setUp(throttled).client.embed({ input: numbers(40) }, { batchSize: 1 });
  await expect(always).rejects.toMatchObject({ kind: 'rate_limit' });
});

test('an outage keeps the finished vectors, out of sight of logs', async () => {
  const { client } = setUp(({ input }) => (input[0] === '20' ? refusal('Down', 500) : undefined), { maxRetries: 0 });
  const error = await client.embed({ input: numbers(30) }, { batchSize: 10 }).catch((thrown) => thrown);
  expect([error.embeddings[19], error.embeddings[20], error.usage]).toEqual([[19, 1], undefined, { inputTokens: 20 }]);
  expect(Object.keys(error)).not.toContain('embeddings');
});

test('a host that refuses base64 is asked for plain numbers', async () => {
  const { client } = setUp((body) => body.encoding_format && refusal('encoding_format must be float'));
  const result = await client.embed({ input: numbers(30) }, { batchSize: 10 });
  expect(result.embeddings).toHaveLength(30);
  expect(result.adjustments).toMatchObject([{ path: 'encoding_format', action: 'dropped' }]);
});

test('every setting arrives, and other kinds of number are not asked for as base64', async () => {
  const { client, seen } = setUp(undefined, { extraBody: { a: 1, b: 1 } });
  await client.embed({ input: '1', input_type: 'query', dimensions: 2, extra_body: { b: 2, output_dtype: 'int8' } });
  expect(seen.bodies).toEqual([
    { model: 'e', input: ['1'], input_type: 'query', dimensions: 2, a: 1, b: 2, output_dtype: 'int8' },
  ]);
});

test("the batches of one call never mix a pool's models", async () => {
  const aliases = {
    pool: { targets: ['a', 'b'].map((name) => ({ model: `${name}:${name}`, baseUrl: 'https://x.example' })) },
  };
  const { client, seen } = setUp(undefined, { aliases, provider: undefined });
  await client.embed({ model: 'pool', input: numbers(40) }, { batchSize: 1 });
  expect(new Set(seen.bodies.map(({ model }) => model)).size).toBe(1);
});

test('an abort starts no more batches', async () => {
  const controller = new AbortController();
  const { client, seen } = setUp();
  const options = { batchSize: 1, signal: controller.signal, onProgress: () => controller.abort(new Error('Stop')) };
  await expect(client.embed({ input: numbers(100) }, options)).rejects.toThrow('Stop');
  expect(seen.bodies).toHaveLength(10);
});

test('a list that is edited after the call is embedded as it was', async () => {
  const input = ['1'];
  const result = setUp().client.embed({ input });
  input[0] = '2';
  expect((await result).embeddings).toEqual([[1, 1]]);
});

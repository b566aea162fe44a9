import { isDeepStrictEqual } from 'node:util';
import { createClient } from '@hermes/provider-client';
import { LongInteger, parseExact, stringifyExact } from '@hermes/provider-core/json';
import { createGateway } from '@hermes/provider-gateway';
import { startServer } from '@hermes/provider-testkit';
import { build } from 'esbuild';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { BodyParser } from '../src/node/body-parser.js';
import { ItemCache } from '../src/node/item-cache.js';
import { HI, KEY, setUp, TOKEN } from './setup.js';

test.each([undefined, 'Bearer ', 'Bearer wrong', `Bearer ${TOKEN}x`, TOKEN])(
  'every route refuses the authorization %j',
  async (authorization) => {
    const { send, chat, post, upstream } = await setUp();
    const init = { headers: authorization ? { authorization } : {} };
    const calls = [chat({}, init), post('/embeddings', {}, init), send('/models', init), send('/other', init)];
    for (const response of await Promise.all(calls))
      expect([response.status, (await response.json()).error.code]).toEqual([401, 'invalid_api_key']);
    expect(upstream.requests).toEqual([]);
  },
);

test.each([undefined, '', ' ', 'clé'])('cannot be made with the token %j', (token) => {
  expect(() => createGateway({ client: createClient(), token })).toThrow(/needs a token/);
});

test('no field or header of a request chooses the URL, a header or the key', async () => {
  const other = await startServer();
  onTestFinished(other.close);
  const { chat, upstream } = await setUp();
  const fields = {
    base_url: other.url,
    baseUrl: other.url,
    api_base: other.url,
    apiKey: 'mine',
    headers: { a: 'mine' },
  };
  const headers = { authorization: `bearer ${TOKEN}`, 'x-api-key': 'mine', 'x-base-url': other.url };
  const { adjustments } = await (await chat({ ...fields, extra_body: { ...fields, top_a: 1 } }, { headers })).json();
  expect(adjustments.filter(({ by }) => by === 'gateway')).toHaveLength(10);

  for (const model of [`${other.url}:m`, 'chat:..']) expect((await chat({ model })).ok).toBe(false);
  await chat({ model: 'gemini:../../x?key=y#' });
  const [plain, gemini] = upstream.requests;
  expect(plain.body).toEqual({ model: 'm', messages: HI, top_a: 1 });
  expect(plain.headers.authorization).toBe(`Bearer ${KEY}`);
  expect(JSON.stringify(plain.headers)).not.toMatch(new RegExp(`mine|${TOKEN}`));
  expect(gemini.url).toBe('/v1/models/..%2F..%2Fx%3Fkey%3Dy%23:generateContent');
  expect(other.requests).toEqual([]);
});

test('a body over the limit gets 413, with or without a length, and one at the limit passes', async () => {
  const body = JSON.stringify({ model: 'chat:m', messages: [{ role: 'user', content: '世'.repeat(50_000) }] });
  const { send, upstream } = await setUp('Hi', {}, { maxBodyBytes: Buffer.byteLength(body) });
  const statuses = [];
  for (const text of [`${body} `, body]) {
    for (const given of [text, new Blob([text]).stream()])
      statuses.push((await send('/chat/completions', { method: 'POST', body: given, duplex: 'half' })).status);
  }
  expect(statuses).toEqual([413, 413, 200, 200]);
  expect(upstream.requests.map((request) => request.body)).toEqual(Array(2).fill({ ...JSON.parse(body), model: 'm' }));
});

test('the handler alone reads a body with a byte-order mark, and refuses one that is no JSON object', async () => {
  const { upstream } = await setUp();
  const app = createGateway({ client: createClient({ provider: 'any', baseUrl: upstream.url }), token: TOKEN });
  const headers = { authorization: `Bearer ${TOKEN}` };
  const statusOf = async (body) =>
    (await app.request('/v1/chat/completions', { method: 'POST', headers, body })).status;
  const bodies = [`\uFEFF${JSON.stringify({ model: 'm', messages: HI })}`, undefined, '{', '[]', 'null'];
  expect(await Promise.all(bodies.map(statusOf))).toEqual([200, 400, 400, 400, 400]);
});

test('any JSON in any field gets an answer or a refusal, never a failure of the gateway', async () => {
  const { chat } = await setUp();
  const names = ['model', 'messages', 'tools', 'stream', 'stream_options', 'extra_body', 'tool_choice', 'stop'];
  const inMessage = ['content', 'tool_calls', '_hermes', '_hermes_reasoning', 'reasoning_content', 'reasoning_details'];
  const fieldsOf = (keys) => fc.dictionary(fc.constantFrom(...keys), fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 });
  const models = fc.constantFrom('chat:kimi-k2', 'messages:claude-sonnet-4-5', 'gemini:m');
  const holds = fc.asyncProperty(models, fieldsOf(names), fieldsOf(inMessage), async (model, fields, message) => {
    const messages = [...HI, { role: 'assistant', content: 'A', ...message }, ...HI];
    const response = await chat({ model, messages, ...fields });
    await response.text();
    expect([200, 400, 404]).toContain(response.status);
  });
  await fc.assert(holds, { seed: 1, numRuns: 150 });
});

test('an unexpected error goes to the log and not to the caller', async () => {
  const log = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  const { send } = await setUp('Hi', {}, { models: () => Promise.reject(new Error(KEY)) });
  const response = await send('/models');
  expect([response.status, (await response.text()).includes(KEY)]).toEqual([500, false]);
  expect(log).toHaveBeenCalledOnce();
});

test('the handler bundles for a worker with no Node import', async () => {
  const { metafile } = await build({
    entryPoints: [new URL('../src/handler.ts', import.meta.url).pathname],
    conditions: ['@hermes/source', 'workerd'],
    platform: 'browser',
    external: ['node:*'],
    bundle: true,
    write: false,
    metafile: true,
  });
  expect(Object.values(metafile.outputs).flatMap(({ imports }) => imports)).toEqual([]);
});

test('a long body reads the same as a short one, with a byte-order mark or broken bytes too', async () => {
  const { send, upstream } = await setUp();
  const piece = fc.oneof(fc.constantFrom('é', '世', '🙂', '\uFEFF', 'a'), fc.constantFrom([0xff], [0xe4, 0xb8]));
  const holds = fc.asyncProperty(fc.boolean(), fc.array(piece, { maxLength: 4 }), async (marked, pieces) => {
    const opening = `${marked ? '\uFEFF' : ''}{"model":"chat:m","messages":[{"role":"user","content":"${'x'.repeat(20_000)}`;
    const body = Buffer.concat([opening, ...pieces, '."}]}'].map((part) => Buffer.from(part)));
    await (await send('/chat/completions', { method: 'POST', body })).text();
    expect(upstream.requests.at(-1).body.messages).toEqual(JSON.parse(new TextDecoder().decode(body)).messages);
  });
  await fc.assert(holds, { seed: 1, numRuns: 20 });
});

const anyJson = fc.oneof(
  fc.json({ maxDepth: 2, stringUnit: 'binary' }),
  fc.constantFrom('12345678901234567890', '{"__proto__":{"a":[1]}}', '{"n":[-12345678901234567890]}', '"\\\\"', '"]}"'),
);
/** What one request changes in the last. `damage` puts a character near its end, in place of another or beside it. */
const turnsOf = fc.record({
  name: fc.constantFrom('"tools"', '"messages"', '"__proto__"', '"m\\u006fdel"', '"1"'),
  field: anyJson,
  added: fc.array(anyJson, { maxLength: 3 }),
  dropped: fc.nat(2),
  space: fc.constantFrom('', '', ' ', '\r\n\t'),
  damage: fc.option(fc.tuple(fc.nat(200), fc.constantFrom(...'"\\,:[]{}1 '), fc.boolean()), { freq: 2 }),
});

function spoil(value) {
  if (typeof value !== 'object' || !value || value instanceof LongInteger) return;
  for (const inner of Object.values(value)) spoil(inner);
  value.spoilt = true;
}

test('a body that repeats earlier ones parses as it would alone, whatever was done to those', () => {
  const filler = JSON.stringify('é'.repeat(8200));
  const holds = fc.property(fc.array(turnsOf, { minLength: 2 }), fc.constantFrom(5e5, 1e8), (turns, capacity) => {
    const parser = new BodyParser(capacity);
    const items = [];
    for (const { name, field, added, dropped, space, damage } of turns) {
      items.splice(0, dropped);
      items.push(...added);
      const rest = ['"messages"', ':', '[', items.join(`${space},${space}`), ']', ',', name, ':', field, '}', ''];
      let bytes = Buffer.from(`${space}{"system":${filler},${rest.join(space)}`);
      if (damage) {
        const at = bytes.length - 1 - damage[0];
        bytes = Buffer.concat([bytes.subarray(0, at), Buffer.from(damage[1]), bytes.subarray(at + Number(damage[2]))]);
      }
      const parsed = parser.parse(bytes, 'team');
      if (damage && !parsed) continue;
      const plain = parseExact(new TextDecoder().decode(bytes));
      expect(stringifyExact(parsed)).toBe(stringifyExact(plain));
      expect(isDeepStrictEqual(parsed, plain)).toBe(true);
      spoil(parsed);
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 80 });
});

test("an item is kept for its owner alone, within the cache's capacity, and not for long", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const cache = new ItemCache(100_000);
  const read = (text, owner = 'a') => cache.read(Buffer.from(`["${text.repeat(500)}"]`), 0, owner, undefined, 10);
  const first = read('x');
  expect(read('x')).toBe(first);
  expect(read('x', 'b')).not.toBe(first);
  for (let i = 0; i < 50; i++) read(String(i));
  const second = read('x');
  expect(second).not.toBe(first);
  vi.advanceTimersByTime(600_000);
  expect(read('x')).not.toBe(second);
});

test.each([
  ['/responses', { model: 'responses:m', input: 'Hi' }],
  ['/messages', { model: 'messages:m', messages: HI, max_tokens: 9 }],
])('%s cannot ask a provider of its own protocol for several replies', async (path, body) => {
  const { post, upstream } = await setUp();
  expect([(await post(path, { ...body, n: 8 })).status, upstream.requests]).toEqual([400, []]);
});

import { createClient } from '@hermes/provider-client';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { PartialJson } from '../src/operations/partial/partial-json.js';
import { calls, collect, hi, setUp, tool } from './support.js';

const partials = (events, type = 'object') =>
  events.filter((event) => event.type === type).map(({ partial }) => partial);

describe('object', () => {
  const schema = z.object({ city: z.string(), ids: z.array(z.number()) });

  test('streams the value as it grows, and an earlier value never changes', async () => {
    const { client } = await setUp([{ text: ['```json\n{"city":"Os', 'lo","ids":[1', '2,3', ']}\n```'] }]);
    const stream = client.object({ ...hi, schema, stream: true });
    const whole = { city: 'Oslo', ids: [12, 3] };
    expect(partials(await collect(stream))).toEqual([
      { city: 'Os' },
      { city: 'Oslo', ids: [] },
      { city: 'Oslo', ids: [12] },
      whole,
    ]);
    expect((await stream.result()).object).toEqual(whole);
  });

  test('streams a list that comes through a forced tool', async () => {
    const reply = { toolCalls: [{ name: 'response', arguments: { value: ['a', 'b'] } }] };
    const { client } = await setUp([reply], { apiMode: 'anthropic_messages' });
    const events = await collect(client.object({ ...hi, schema: z.array(z.string()), stream: true }));
    expect([partials(events).at(-1), events.at(-1).finishReason]).toEqual([['a', 'b'], 'stop']);
    expect(events.filter(({ type }) => type.startsWith('tool'))).toEqual([]);
  });

  test('repairs feed the error back, and the usage of every reply is kept', async () => {
    const { client, bodies } = await setUp(['{"city":7}', '{"city":"Oslo","ids":[]}', 'No']);
    const result = await client.object({ ...hi, schema, repairs: 1 });
    expect([result.object.city, result.usage.inputTokens]).toEqual(['Oslo', 20]);
    expect(
      bodies()[1]
        .messages.slice(1)
        .map(({ content }) => content),
    ).toEqual(['{"city":7}', expect.stringContaining('$.city')]);
    await expect(client.object({ ...hi, schema, repairs: 2 })).rejects.toMatchObject({ text: 'No' });
    expect(bodies()).toHaveLength(5);
  });

  test('is found after commentary', async () => {
    const message = (text, phase) => ({
      type: 'message',
      role: 'assistant',
      phase,
      content: [{ type: 'output_text', text }],
    });
    const output = [message('Let me see.', 'commentary'), message('{"city":"Oslo","ids":[]}', 'final_answer')];
    const { client } = await setUp([{ body: { status: 'completed', output } }], { apiMode: 'codex_responses' });
    expect((await client.object({ ...hi, schema })).object.city).toBe('Oslo');
  });

  test('is found in the text blocks after a search', async () => {
    const text = (words) => ({ type: 'text', text: words });
    const search = { type: 'server_tool_use', id: 's1', name: 'web_search', input: {} };
    const cited = {
      ...text('"Oslo","ids":[]}'),
      citations: [{ type: 'web_search_result_location', url: 'https://example.org' }],
    };
    const body = {
      type: 'message',
      content: [text('Searching.'), search, text('{"city":'), cited],
      stop_reason: 'end_turn',
    };
    const { client } = await setUp([{ body }], { apiMode: 'anthropic_messages' });
    expect((await client.object({ ...hi, model: 'claude-sonnet-5', schema })).object.city).toBe('Oslo');
  });

  test('one schema that a server refuses does not change how the next is sent', async () => {
    const refusal = { status: 400, error: "Invalid schema for response_format: 'not' is not permitted" };
    const { client, bodies } = await setUp([refusal, '{}']);
    for (let i = 0; i < 2; i++) await client.object({ ...hi, schema: z.object({}) });
    expect(bodies().map((body) => body.response_format?.type)).toEqual(['json_schema', undefined, 'json_schema']);
  });
});

test('partialArguments gives each delta the arguments of its own call so far', async () => {
  const toolCalls = ['{"path":"a.txt"}', '{"id":1234567890123456789}', '{"a":"b" oops'].map((text) => ({
    name: 'f',
    arguments: text,
  }));
  const { client } = await setUp([{ toolCalls }]);
  const deltas = (await collect(client.stream(hi, { partialArguments: true }))).filter(
    ({ type }) => type === 'tool_call_delta',
  );
  expect(deltas[0].partial).toEqual({});
  expect([0, 1].map((i) => deltas.findLast(({ index }) => index === i).partial)).toEqual([
    { path: 'a.txt' },
    { id: '1234567890123456789' },
  ]);
  expect(partials(await collect(client.stream(hi)), 'tool_call_delta').filter(Boolean)).toEqual([]);
});

/** Whether `part` says nothing that `whole` does not. */
function isStartOf(part, whole) {
  if (typeof part === 'string') return whole.startsWith(part);
  if (typeof part !== 'object' || part === null) return part === whole;
  return Object.keys(part).every((key) => Object.hasOwn(whole, key) && isStartOf(part[key], whole[key]));
}

test('however JSON is cut, each partial value is a start of the last, which is the whole', () => {
  const values = fc.array(fc.jsonValue({ stringUnit: 'grapheme', maxDepth: 3 }), { maxLength: 4 });
  const property = fc.property(values, fc.integer({ min: 1, max: 9 }), (value, size) => {
    const text = JSON.stringify(value);
    const json = new PartialJson();
    const seen = [];
    for (let i = 0; i < text.length; i += size) if (json.write(text.slice(i, i + size))) seen.push(json.value);
    const whole = seen.at(-1);
    expect(JSON.stringify(whole).replace(/"(-?\d{16,})"/g, '$1')).toBe(text);
    expect(seen.every((part) => isStartOf(part, whole))).toBe(true);
  });
  fc.assert(property, { seed: 16, numRuns: 300 });
});

test('the items copied for a long list grow in step with its length', () => {
  function copied(length) {
    const json = new PartialJson();
    let items = 0;
    json.write('[');
    for (let i = 0; i < length; i++) if (json.write('1234,')) items += json.value.length;
    return items;
  }
  expect(copied(50_000) / copied(5000)).toBeLessThan(12);
});

describe('client.fetch', () => {
  test('lets a logging wrapper pass a stream on before it ends, and close it', async () => {
    const { server } = await setUp([{ text: 'one two three', fault: 'stall', at: 'end' }]);
    const base = createClient();
    let logged = '';
    const fetch = async (url, init) => {
      const response = await base.fetch(url, init);
      const transform = (chunk, out) => {
        logged += Buffer.from(chunk);
        out.enqueue(chunk);
      };
      return new Response(response.body.pipeThrough(new TransformStream({ transform })), response);
    };
    for await (const event of createClient({ provider: { name: 'acme', baseUrl: server.url }, fetch }).stream(hi))
      if (event.type === 'text') break;
    expect([logged.includes('one'), await server.requests[0].finished]).toEqual([true, false]);
  });

  test('gives a whole large body, an empty one, and the failure of a broken one', async () => {
    const large = 'x'.repeat(2_000_000);
    const { client, server } = await setUp([
      { body: large },
      { status: 204, body: '' },
      { text: 'a b c d', fault: 'reset' },
    ]);
    expect((await (await client.fetch(`${server.origin}/file`)).text()).length).toBe(large.length);
    expect((await client.fetch(`${server.origin}/file`)).status).toBe(204);
    const broken = client.fetch(`${server.url}/chat/completions`, { method: 'POST', body: '{"stream":true}' });
    await expect(broken.then((response) => response.text())).rejects.toMatchObject({ kind: 'network' });
  });
});

test('a streamed run yields its final answer as it grows', async () => {
  const args = { cause: 'a missing import in the entry file' };
  const answer = { text: 'log({}) shows it.', toolCalls: [{ name: 'response', arguments: args }] };
  const { client } = await setUp([calls('log'), answer]);
  const stream = client.run({ ...hi, tools: [tool('log', () => 'x')], schema: { type: 'object' }, stream: true });
  const partials = (await collect(stream)).filter(({ type }) => type === 'object').map(({ partial }) => partial);
  expect(partials.length).toBeGreaterThan(1);
  expect(partials.at(-1)).toEqual((await stream.result()).object);
});

test('the request of a run is counted with its schema', async () => {
  const { client } = await setUp([]);
  const request = { ...hi, tools: [tool('log', () => 'x')], maxSteps: 3, onStep() {} };
  const schema = { type: 'object', description: 'word '.repeat(200) };
  const [plain, typed] = await Promise.all([client.countTokens(request), client.countTokens({ ...request, schema })]);
  expect(typed.inputTokens - plain.inputTokens).toBeGreaterThan(150);
});

import { expect, test, vi } from 'vitest';
import { z } from 'zod';
import { calls, hi, setUp, tool } from './support.js';

const circular = { name: 'a' };
circular.self = circular;
const shared = { n: 1 };
const unreadable = {
  get secret() {
    throw new Error('Locked');
  },
};

test.each([
  ['a BigInt', { id: 12345678901234567890n }, '{"id":12345678901234567890}'],
  ['a Map', new Map([['a', new Set([1n])]]), '{"a":[1]}'],
  ['a Map with other keys', new Map([[1, 'a']]), '[[1,"a"]]'],
  ['a cycle', circular, '{"name":"a","self":"[Circular]"}'],
  ['one object twice', [shared, shared], '[{"n":1},{"n":1}]'],
  ['an error', { problem: new RangeError('Big') }, '{"problem":{"name":"RangeError","message":"Big"}}'],
  ['other built-ins', [Number.NaN, /a/, new Date(0), Uint8Array.of(1)], '["NaN","/a/","1970-01-01T00:00:00.000Z",[1]]'],
  ['rows that look like parts', [{ type: 'file', file: 'a.txt' }], '[{"type":"file","file":"a.txt"}]'],
  ['parts with more fields', [{ type: 'text', text: 'a', score: 1 }], '[{"type":"text","text":"a","score":1}]'],
  ['a getter that throws', unreadable, 'Done. The tool succeeded, but its result cannot be shown: Locked'],
])('a tool that returns %s has succeeded', async (_, output, content) => {
  const { client } = await setUp([calls('get'), 'Done']);
  const { messages, toolResults } = await client.run({ ...hi, tools: [tool('get', () => output)] });
  expect(messages[1]).toEqual({ role: 'tool', tool_call_id: 'get', content });
  expect(toolResults[0].result).toBe(output);
});

test('a tool that passes its timeout is told to stop, and the run goes on', async () => {
  const { client } = await setUp([calls('slow'), 'Sorry']);
  const execute = vi.fn(() => new Promise(() => {}));
  const result = await client.run({ ...hi, tools: [tool('slow', execute, { timeoutMs: 5 })] });
  expect([result.text, result.messages[1].content]).toEqual(['Sorry', expect.stringContaining('timed out after 5 ms')]);
  expect(execute.mock.calls[0][1].signal.reason.name).toBe('TimeoutError');
});

test.each([
  ['anthropic_messages', '"content":"Error: {\\"code\\":7}","is_error":true}'],
  ['gemini', '"response":{"error":"Error: {\\"code\\":7}"}'],
  ['chat_completions', '"content":"Error: {\\"code\\":7}"}'],
  ['codex_responses', '"output":"Error: {\\"code\\":7}"}'],
])('%s marks a failed tool in its own way', async (apiMode, wire) => {
  const { client, bodies } = await setUp([calls('get'), 'Sorry'], { apiMode });
  await client.run({ ...hi, tools: [tool('get', () => Promise.reject({ code: 7 }))] });
  expect(JSON.stringify(bodies()[1])).toContain(wire);
});

test('middleware runs around each tool', async () => {
  const middleware = [{ tool: async ({ name }, next) => `${name}: ${await next()}` }];
  const { client } = await setUp([calls('get'), 'Done'], {}, { middleware });
  expect((await client.run({ ...hi, tools: [tool('get', () => 4)] })).messages[1].content).toBe('get: 4');
});

const payment = Object.freeze({
  $ref: '#/$defs/payment',
  type: 'object',
  $defs: {
    payment: {
      properties: { payee: { type: 'string' }, currency: { enum: ['EUR'] }, id: { type: 'integer', minimum: 1 } },
      additionalProperties: false,
    },
  },
});

test('plain JSON Schema is checked in full, for objects and for arguments', async () => {
  const wrong = { payee: 42, currency: 'DOGE', extra: 1 };
  const exact = '{"id":1234567890123456789}';
  const toolCalls = [wrong, exact].map((args) => ({ name: 'pay', arguments: args }));
  const { client } = await setUp([JSON.stringify(wrong), exact, { toolCalls }, 'Done']);
  await expect(client.object({ ...hi, schema: payment })).rejects.toThrow(/\$\.payee: .*\$\.currency: .*"extra"/);
  expect((await client.object({ ...hi, schema: payment })).object).toEqual({ id: '1234567890123456789' });
  const execute = vi.fn();
  await client.run({ ...hi, tools: [{ function: { name: 'pay', parameters: payment }, execute }] });
  expect(execute.mock.calls.map(([args]) => args)).toEqual([{ id: '1234567890123456789' }]);
});

test.each([
  ['nullable', { type: 'string', enum: ['a'], nullable: true }, null, 'b'],
  ["draft 4's limits", { minimum: 1, exclusiveMinimum: true }, 2, 1],
  ['a tuple', { items: [{ type: 'string' }], additionalItems: false }, ['a'], ['a', 1]],
  ['a pattern that Unicode mode refuses', { pattern: '^[\\w-.]+\\:$' }, 'a-b:', 'a b:'],
  ['an old $schema', { $schema: 'http://json-schema.org/draft-06/schema#', const: 1 }, 1, 2],
  ['definitions', { $ref: '#/definitions/n', definitions: { n: { type: 'number' } } }, 1, 'a'],
  ['recursion', { type: 'array', items: { $ref: '#' } }, [[], [[]]], [[1]]],
])('a schema with %s is read as its author meant', async (_, schema, good, bad) => {
  const { client } = await setUp([good, bad].map((value) => JSON.stringify({ value })));
  expect((await client.object({ ...hi, schema })).object).toEqual(good);
  await expect(client.object({ ...hi, schema })).rejects.toThrow('does not fit');
});

test.each([
  [{ properties: { a: { $ref: '#/$defs/gone' } } }, /\$ref "#\/\$defs\/gone" leads nowhere/],
  [{ type: 'string', pattern: '(' }, /regular expression/],
])('the schema %j is refused before a reply is paid for', async (schema, message) => {
  const { client, server } = await setUp(['{}']);
  await expect(client.object({ ...hi, schema })).rejects.toThrow(message);
  expect(server.requests).toEqual([]);
});

test('a Standard Schema is converted once', async () => {
  const { client } = await setUp(['{}']);
  const standard = z.object({})['~standard'];
  const input = vi.fn(standard.jsonSchema.input);
  const schema = { '~standard': { ...standard, jsonSchema: { input } } };
  await client.object({ ...hi, schema });
  await client.object({ ...hi, schema });
  await client.run({ ...hi, tools: [{ function: { name: 'a', parameters: schema } }] });
  expect(input).toHaveBeenCalledTimes(1);
});

test('the last value of a generator is the result of its tool', async () => {
  const { client } = await setUp([calls('build'), 'Built']);
  const build = tool('build', async function* () {
    yield 'Building';
    yield { errors: 0 };
  });
  expect((await client.run({ ...hi, tools: [build] })).messages[1].content).toBe('{"errors":0}');
});

test('the calls of a reply that a content filter stopped do not run', async () => {
  const { client, bodies } = await setUp([{ ...calls('rm'), finishReason: 'content_filter' }, 'Done']);
  const result = await client.run({ ...hi, tools: [tool('rm', () => 'Gone')] });
  expect(result).toMatchObject({
    finishReason: 'content_filter',
    toolResults: [{ error: expect.stringContaining('filter') }],
  });
  expect(bodies()).toHaveLength(1);
});

test.each(['abortSignal', 'activeTools', 'system', 'toolChoice'])("the AI SDK's %s is refused", async (name) => {
  const { client } = await setUp(['Hi']);
  await expect(client.run({ ...hi, [name]: 'x' })).rejects.toThrow(`${name} is not known. Give`);
});

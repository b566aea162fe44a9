import { parseExact, stringifyExact } from '@hermes/provider-core/json';
import { createClient } from '@hermes/providers-all';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { delta, event, STREAM_HEADERS, stop } from '../providers/bedrock/test/harness.js';
import { cannedFetch, sse } from './support/canned-fetch.js';
import { answer, call, calling, tool, user } from './support/messages.js';

const ID = '1234567890123456789';
const ARGS = `{"id":${ID},"more":[-${ID},9007199254740991,0.1234567890123456],"note":"row ${ID}"}`;
const PARSED = { id: ID, more: [`-${ID}`, 9007199254740991, 0.1234567890123456], note: `row ${ID}` };

const connect = (provider, fetch) =>
  createClient({ provider, apiKey: 'test-key', env: { AWS_REGION: 'us-east-1' }, fetch, maxRetries: 0 });
const request = { model: 'some-model', messages: [user('Hi')], tools: [tool('rm')] };

/** A body in which the string `ARGS` stands for the arguments as an object. */
const body = (reply) => ({
  headers: { 'content-type': Array.isArray(reply) ? 'text/event-stream' : 'application/json' },
  body: (Array.isArray(reply) ? sse(...reply) : JSON.stringify(reply)).replaceAll('"ARGS"', ARGS),
});
const frames = (...list) => ({ body: Buffer.concat(list), headers: STREAM_HEADERS });

const chatCall = (args) => ({ tool_calls: [{ index: 0, id: 'a', function: { name: 'rm', arguments: args } }] });
const toolUse = (input) => ({ type: 'tool_use', id: 'a', name: 'rm', input });
const blockStart = (input) => ({ type: 'content_block_start', index: 0, content_block: toolUse(input) });
const fragment = { type: 'content_block_delta', index: 0, delta: { type: 'input_json_delta', partial_json: ARGS } };
const stopping = [{ type: 'message_delta', delta: { stop_reason: 'tool_use' } }, { type: 'message_stop' }];
const item = (args) => ({ type: 'function_call', call_id: 'a', name: 'rm', arguments: args });
const candidate = {
  candidates: [{ content: { parts: [{ functionCall: { name: 'rm', args: 'ARGS' } }] }, finishReason: 'STOP' }],
};
const converseUse = { toolUseId: 'a', name: 'rm' };
const converseStart = event('contentBlockStart', { contentBlockIndex: 0, start: { toolUse: converseUse } });

describe('an integer that a double cannot hold', () => {
  test.each([
    ['groq', body({ choices: [{ message: chatCall(ARGS) }] })],
    ['groq', body({ choices: [{ message: chatCall('ARGS') }] })],
    ['groq', body([{ choices: [{ delta: chatCall(ARGS) }] }, '[DONE]'])],
    ['anthropic', body({ content: [toolUse('ARGS')], stop_reason: 'tool_use' })],
    ['anthropic', body([blockStart({}), fragment, ...stopping])],
    ['anthropic', body([blockStart('ARGS'), ...stopping])],
    ['openai', body({ output: [item(ARGS)] })],
    ['openai', body([{ type: 'response.completed', response: { output: [item('ARGS')] } }])],
    ['gemini', body(candidate)],
    ['gemini', body([candidate])],
    ['bedrock', body({ output: { message: { content: [{ toolUse: { ...converseUse, input: 'ARGS' } }] } } })],
    ['bedrock', frames(converseStart, delta(0, { toolUse: { input: ARGS } }), stop('tool_use'))],
  ])('keeps its digits in a call from %s (%#)', async (provider, reply) => {
    const { toolCalls, message } = await connect(provider, cannedFetch(reply)).stream(request).result();
    expect(toolCalls).toStrictEqual([{ id: expect.any(String), name: 'rm', arguments: PARSED, rawArguments: ARGS }]);
    expect(message.tool_calls[0].function.arguments).toBe(ARGS);
  });

  async function sent(provider, messages) {
    let wire = '';
    const fetch = async (_, init) => {
      wire = await new Response(init.body).text();
      return new Response('', { status: 400 });
    };
    await expect(connect(provider, fetch).chat({ ...request, messages })).rejects.toThrow();
    return wire;
  }
  const history = (args) => [user('Hi'), calling(call('a', 'rm', args)), answer('a', `{"gone":${ID}}`)];

  test.each(['groq', 'anthropic', 'openai', 'gemini', 'bedrock'])('goes back to %s as a number', async (provider) => {
    const wire = (await sent(provider, history(ARGS))).replaceAll('\\"', '"');
    expect(wire).toContain(ARGS);
    expect(wire).toContain(`{"gone":${ID}}`);
    expect(await sent(provider, history(`{"cut":"\\ud83d","id":${ID}}`))).toContain(`:${ID}}`);
  });

  test('shows in a dry run, which any JSON writer can print', async () => {
    const built = await connect('anthropic', undefined).buildRequest({ ...request, messages: history(ARGS) });
    expect(JSON.stringify(built.body)).toContain(JSON.stringify(PARSED));
    expect(stringifyExact(built.body)).toContain(ARGS);
  });

  test('survives parsing and writing beside any other JSON', () => {
    const digits = fc.bigInt({ min: -(10n ** 30n), max: 10n ** 30n });
    const property = fc.property(fc.array(fc.tuple(fc.jsonValue(), digits)), (pairs) => {
      const text = `[${pairs.map(([value, n]) => `${JSON.stringify([value, `\\"${n}`])},{"${n}":${n}}`)}]`;
      expect(stringifyExact(parseExact(text))).toBe(text);
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
    expect(parseExact(`{${ID}:1}`)).toBeUndefined();
  });
});

test.each([
  ['groq', body([{ choices: [{ delta: chatCall('') }] }, '[DONE]'])],
  ['anthropic', body([blockStart({}), { type: 'content_block_stop', index: 0 }, { type: 'message_stop' }])],
  ['openai', body([{ type: 'response.output_item.added', output_index: 0, item: item('') }, '[DONE]'])],
  ['gemini', body([{ candidates: [{ content: { parts: [{ functionCall: { name: 'rm' } }] } }] }, '[DONE]'])],
  ['bedrock', frames(converseStart, event('messageStop', {}), event('metadata', {}))],
])('a name with no arguments and no finish reason is no call on %s', async (provider, reply) => {
  await expect(connect(provider, cannedFetch(reply)).stream(request).result()).rejects.toMatchObject({
    retryable: true,
  });
});

test("Anthropic's compaction tokens are counted once, though they lie outside its totals", async () => {
  const iterations = [
    { type: 'compaction', input_tokens: 100, output_tokens: 30, cache_read_input_tokens: 5000 },
    { type: 'message', input_tokens: 20, output_tokens: 4 },
  ];
  const usage = { input_tokens: 20, output_tokens: 4, iterations };
  const reply = body([
    { type: 'message_start', message: { usage } },
    { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage },
    { type: 'message_delta', delta: {}, usage: { output_tokens: 5, input_tokens: null } },
  ]);
  const result = await connect('anthropic', cannedFetch(reply)).stream(request).result();
  expect(result.usage).toEqual({ inputTokens: 5120, outputTokens: 35, cacheReadTokens: 5000 });
});

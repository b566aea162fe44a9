import { APICallError } from '@ai-sdk/provider';
import { describe, expect, test, vi } from 'vitest';
import { call, partsOf, prompt, setUp, tools } from './setup.js';

const schema = { type: 'object', properties: { a: { type: 'number' } }, required: ['a'] };
const responseFormat = { type: 'json', schema };
const SIGNERS = ['messages:claude-sonnet-4-5', 'gemini:gemini-3-pro', 'responses:gpt-5', 'chat:gemini-3-pro'];

/** The history that the SDK makes of a reply, saved and loaded again. */
function continued(content) {
  const parts = content.map(({ providerMetadata, input, ...part }) => ({
    ...part,
    input: input && JSON.parse(input),
    providerOptions: providerMetadata,
  }));
  const results = parts
    .filter(({ type }) => type === 'tool-call')
    .map(({ toolCallId }) => ({ type: 'tool-result', toolCallId, output: { type: 'text', value: 'ok' } }));
  const next = results.length ? [{ role: 'tool', content: results }] : prompt;
  return JSON.parse(JSON.stringify([...prompt, { role: 'assistant', content: parts }, ...next]));
}

describe.each([false, true])('stream: %s', (stream) => {
  test('gives reasoning, text, calls, usage and who answered', async () => {
    const usage = { inputTokens: 10, outputTokens: 5, cacheReadTokens: 4, reasoningTokens: 2 };
    const reply = {
      reasoning: 'Hm.',
      text: 'One moment.',
      toolCalls: [{ id: 'c', name: 'ls', arguments: { a: 1 } }],
      usage,
    };
    const { hermes } = await setUp([{ status: 503 }, reply], { fallbacks: [{ model: 'chat:b' }] });
    expect(await call(hermes('gemini:a'), stream, { tools })).toMatchObject({
      content: [
        { type: 'reasoning', text: 'Hm.' },
        { type: 'text', text: 'One moment.' },
        { type: 'tool-call', toolCallId: 'c', toolName: 'ls', input: '{"a":1}' },
      ],
      finishReason: { unified: 'tool-calls' },
      usage: {
        inputTokens: { total: 10, noCache: 6, cacheRead: 4 },
        outputTokens: { total: 5, text: 3, reasoning: 2 },
      },
      providerMetadata: { hermes: { provider: 'chat', model: 'b' } },
    });
  });

  describe.each(SIGNERS)('%s', (id) => {
    test.each([{ toolCalls: [{ name: 'ls' }, { name: 'ls' }] }, { text: 'Done.' }])(
      'gets its signature back after %j, and another provider does not',
      async (reply) => {
        const { hermes, server } = await setUp([{ reasoning: 'Let me look.', signature: 'c2lnbmVk', ...reply }, 'Hi']);
        const { content } = await call(hermes(id), stream, { tools });
        for (const next of [id, 'chat:other']) await call(hermes(next), stream, { prompt: continued(content), tools });
        expect(server.requests.map(({ rawBody }) => rawBody.includes('c2lnbmVk'))).toEqual([false, true, false]);
      },
    );
  });

  test('a model that needs its reasoning back gets it', async () => {
    const { hermes, server } = await setUp([{ reasoning: 'Let me look.', toolCalls: [{ name: 'ls' }] }, 'Hi']);
    const { content } = await call(hermes('chat:deepseek-v4'), stream, { tools });
    await call(hermes('chat:deepseek-v4'), stream, { prompt: continued(content), tools });
    expect(server.requests[1].body.messages[1].reasoning_content).toBe('Let me look.');
  });

  test.each([
    ['chat:m', ''],
    ['chat:m', '{"path":"/tm'],
    ['messages:m', ''],
  ])('a call to %s that is cut off at %j is never passed on', async (id, cut) => {
    const toolCalls = [
      { name: 'ls', arguments: { a: 1 } },
      { name: 'rm', arguments: cut },
    ];
    const { hermes } = await setUp({ toolCalls, finishReason: 'length' });
    expect(await call(hermes(id), stream, { tools })).toMatchObject({
      content: [{ toolName: 'ls' }],
      finishReason: { unified: 'length' },
    });
  });

  test('nor is one that ends for a reason that nobody knows', async () => {
    const message = { tool_calls: [{ id: 'c', function: { name: 'rm', arguments: '' } }] };
    const { hermes } = await setUp({ body: { choices: [{ message, finish_reason: 'evicted' }] } });
    expect(await call(hermes('chat:m'), stream, { tools })).toMatchObject({
      content: [],
      finishReason: { unified: 'other' },
    });
  });

  test('whole arguments that are not JSON go to the SDK, which tells the model', async () => {
    const { hermes } = await setUp({ toolCalls: [{ name: 'ls', arguments: '{a:1}' }] });
    expect((await call(hermes('chat:m'), stream, { tools })).content).toMatchObject([{ input: '{a:1}' }]);
  });

  test('asks for structured output natively', async () => {
    const { hermes, server } = await setUp('{ "a": 1 }');
    expect((await call(hermes('chat:m'), stream, { responseFormat })).content).toMatchObject([{ text: '{ "a": 1 }' }]);
    expect(server.requests[0].body.response_format).toMatchObject({ type: 'json_schema', json_schema: { schema } });
  });

  test('asks in JSON mode when the server refuses a schema beside tools', async () => {
    const { hermes, server } = await setUp([{ status: 400, error: 'This response_format is unavailable' }, '{"a":1}']);
    const { content, warnings } = await call(hermes('chat:m'), stream, { responseFormat, tools });
    expect([content, warnings]).toMatchObject([[{ text: '{"a":1}' }], [{ feature: 'response_format' }]]);
    const { response_format, messages } = server.requests[1].body;
    expect([response_format.type, messages[0].content]).toEqual(['json_object', expect.stringContaining('"required"')]);
  });

  test('a failure is an APICallError that the SDK does not retry again', async () => {
    const limited = { status: 429, error: 'Slow down', headers: { 'retry-after': '0' } };
    const { hermes, server } = await setUp(limited, { maxRetries: 1 });
    const error = await call(hermes('chat:m'), stream).catch((thrown) => thrown);
    expect(APICallError.isInstance(error)).toBe(true);
    expect(error).toMatchObject({ statusCode: 429, isRetryable: false, cause: { kind: 'rate_limit' } });
    expect(server.requests).toHaveLength(2);
  });

  test('an abort throws its reason and closes the connection', async () => {
    const { hermes, server } = await setUp({ text: 'one two three four', fault: 'stall' });
    const caller = new AbortController();
    const outcome = call(hermes('chat:m'), stream, { abortSignal: caller.signal }).catch((thrown) => thrown);
    await vi.waitFor(() => expect(server.requests[0].bytesSent).toBeGreaterThan(0), 10_000);
    caller.abort();
    expect(await outcome).toBe(caller.signal.reason);
    expect(await server.requests[0].finished).toBe(false);
  });
});

test('a target with no structured output answers through a forced tool, as text', async () => {
  const { hermes } = await setUp({ toolCalls: [{ name: 'response', arguments: { a: 1 } }] });
  expect(await call(hermes('messages:m'), false, { responseFormat })).toMatchObject({
    content: [{ type: 'text', text: '{"a":1}' }],
    finishReason: { unified: 'stop' },
  });
});

test('an object that is cut off goes to the SDK as it is', async () => {
  const { hermes } = await setUp({ text: '{"a":', finishReason: 'length' });
  expect(await call(hermes('chat:m'), false, { responseFormat })).toMatchObject({
    content: [{ text: '{"a":' }],
    finishReason: { unified: 'length' },
  });
});

test('a stream opens and closes each block in order', async () => {
  const { hermes } = await setUp({ reasoning: 'Hm.', text: ['A', 'B'], toolCalls: [{ name: 'ls' }] });
  const types = (await partsOf(hermes('chat:m').doStream({ prompt, tools }))).map(({ type }) => type);
  expect(types.filter((type, i) => type !== 'tool-input-delta' || type !== types[i - 1])).toEqual([
    ...['stream-start', 'reasoning-start', 'reasoning-delta', 'reasoning-end'],
    ...['text-start', 'text-delta', 'text-delta', 'text-end'],
    ...['tool-input-start', 'tool-input-delta', 'tool-input-end', 'tool-call', 'response-metadata', 'finish'],
  ]);
});

test('a stream that breaks off ends with its error, and passes on no call', async () => {
  const { hermes } = await setUp({
    toolCalls: [{ name: 'rm', arguments: { path: '/' } }],
    fault: 'truncate',
    at: 'end',
  });
  const parts = await partsOf(hermes('messages:m').doStream({ prompt, tools }));
  expect(parts.slice(-2)).toMatchObject([
    { error: { data: { kind: 'network' } } },
    { finishReason: { unified: 'error' } },
  ]);
  expect(parts.map(({ type }) => type)).not.toContain('tool-call');
});

test('cancelling a stream closes the connection', async () => {
  const { hermes, server } = await setUp({ text: 'one two three four', fault: 'stall' });
  await (await hermes('chat:m').doStream({ prompt })).stream.cancel();
  expect(await server.requests[0].finished).toBe(false);
});

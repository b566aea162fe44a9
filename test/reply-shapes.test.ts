import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { cannedFetch, sse } from './support/canned-fetch.js';
import { user } from './support/messages.js';

function read(provider, reply) {
  const body = Array.isArray(reply) ? sse(...reply) : typeof reply === 'string' ? reply : JSON.stringify(reply);
  const client = createClient({ provider, apiKey: 'test-key', fetch: cannedFetch({ body }), maxRetries: 0 });
  return client.stream({ model: 'some-model', messages: [user('Hi')] }).result();
}

const delta = (fields, finish_reason = null) => ({ choices: [{ index: 0, delta: fields, finish_reason }] });
const chatCall = (name, args, id = undefined) =>
  delta({ tool_calls: [{ index: 0, id, function: { name, arguments: args } }] });
const toolUse = { type: 'tool_use', id: 'a', name: 'rm', input: {} };
const blockStart = { type: 'content_block_start', index: 0, content_block: toolUse };
const fragment = { type: 'content_block_delta', index: 0, delta: { type: 'input_json_delta', partial_json: '{' } };
const stopping = (stop_reason) => [{ type: 'message_delta', delta: { stop_reason } }, { type: 'message_stop' }];
const item = { type: 'function_call', id: 'fc', call_id: 'a', name: 'rm', arguments: '' };
const added = { type: 'response.output_item.added', output_index: 0, item };
const completed = (...output) => ({ type: 'response.completed', response: { output } });
const candidate = (finishReason, ...parts) => ({ candidates: [{ content: { parts }, finishReason }] });
const opened = { functionCall: { name: 'rm', willContinue: true } };

describe('a call that is never closed', () => {
  test.each([
    ['groq', [chatCall('rm', '{"path":"a', 'a'), '[DONE]']],
    ['anthropic', [blockStart, { type: 'message_stop' }]],
    ['anthropic', [blockStart, fragment, ...stopping('tool_use')]],
    ['openai', [added, completed({ ...item, arguments: '{"path":"a', status: 'in_progress' })]],
    ['openai', { status: 'completed', output: [{ ...item, status: 'incomplete' }] }],
    ['gemini', [candidate('STOP', opened)]],
    ['gemini', [candidate('STOP', opened, { functionCall: { name: 'ls' } })]],
  ])('is a retryable failure on %s (%#)', async (provider, reply) => {
    await expect(read(provider, reply)).rejects.toMatchObject({ kind: 'invalid_response', retryable: true });
  });

  test.each([
    ['groq', [chatCall('rm', '', 'a'), delta({}, 'length'), delta({}, 'stop'), '[DONE]']],
    ['anthropic', [blockStart, ...stopping('max_tokens')]],
    ['openai', [added, { type: 'response.incomplete', response: { output: [] } }]],
    ['gemini', [candidate('CONTINUATION', opened)]],
  ])('is marked as cut off when %s reports its token limit', async (provider, reply) => {
    const toolCalls = [{ arguments: undefined, cutOff: true }];
    expect(await read(provider, reply)).toMatchObject({ finishReason: 'length', toolCalls });
  });

  test('is left out when the limit came before its name', async () => {
    const result = await read('groq', [chatCall('', '', 'a'), delta({}, 'length'), '[DONE]']);
    expect(result).toMatchObject({ finishReason: 'length', toolCalls: [] });
  });
});

test.each([
  ['groq', [chatCall('rm', '', 'a'), delta({}, 'tool_calls'), '[DONE]'], [{}]],
  ['groq', [chatCall('rm', '{"a":1}'), chatCall('rm', '{"a":2}'), '[DONE]'], [{ a: 1 }, { a: 2 }]],
  ['groq', [chatCall('rm', '{"a":'), chatCall('rm', '{}'), chatCall('rm', '}'), '[DONE]'], [{ a: {} }]],
  ['anthropic', { content: [{ ...toolUse, input: '{"a":1}' }], stop_reason: 'tool_use' }, [{ a: 1 }]],
  ['anthropic', [blockStart, ...stopping('tool_use')], [{}]],
  ['openai', { output: [{ ...item, arguments: { a: 1 } }] }, [{ a: 1 }]],
  ['openai', [added, completed({ ...item, status: 'completed' })], [{}]],
])('whole arguments are read in whichever form %s sends them (%#)', async (provider, reply, expected) => {
  const { toolCalls, finishReason } = await read(provider, reply);
  expect([finishReason, toolCalls.map((call) => call.arguments)]).toEqual(['tool_calls', expected]);
});

test.each([
  ['groq', { choices: [{ message: { tool_calls: [{ function: { name: 'rm', arguments: 'DEEP' } }] } }] }],
  ['anthropic', { content: [{ ...toolUse, input: { a: 'DEEP' } }] }],
  ['gemini', candidate('STOP', { functionCall: { name: 'rm', args: 'DEEP' } })],
])('absurdly deep arguments from %s are an invalid response', async (provider, reply) => {
  const body = JSON.stringify(reply).replace('"DEEP"', `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`);
  await expect(read(provider, body)).rejects.toMatchObject({ kind: 'invalid_response' });
});

test('Responses skips unknown parts, and reports a refusal that came only as deltas', async () => {
  const content = [
    { type: 'novelty', text: 'x' },
    { type: 'output_text', text: 'Hi' },
  ];
  expect((await read('openai', { output: [{ type: 'message', content }] })).text).toBe('Hi');
  const refusal = [{ type: 'response.refusal.delta', output_index: 0, delta: 'No.' }, completed()];
  expect(await read('openai', refusal)).toMatchObject({ text: 'No.', finishReason: 'content_filter' });
});

test('usage adds up across chunks, and a null count is absent', async () => {
  const first = { ...delta({ content: 'a' }), usage: { prompt_tokens: 20 } };
  const last = { ...delta({}, 'stop'), usage: { completion_tokens: 5, total_tokens: 125 } };
  expect((await read('groq', [first, last])).usage).toEqual({ inputTokens: 20, outputTokens: 105 });
  expect(
    (await read('gemini', { ...candidate('STOP', { text: 'a' }), usageMetadata: { promptTokenCount: null } })).usage,
  ).toEqual({});
});

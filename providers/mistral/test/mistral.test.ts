import { expect, test } from 'vitest';
import { CHAT_REPLY, dryRun, HI, mockedClient, reasoningFields, TOOL_LOOP } from '../../../test/support/profile.js';
import mistral from '../src/index.js';

const model = 'mistral-large-latest';

test.each([
  ['mistral-small-latest', 'off', { reasoning_effort: 'none' }],
  ['mistral-medium-latest', 'low', { reasoning_effort: 'high' }],
  ['codestral-latest', 'high', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(mistral, model, setting)).toEqual(fields);
});

test('gives a call and its result the same nine-character id', async () => {
  const [, call, result] = (await dryRun(mistral, model, { messages: TOOL_LOOP })).body.messages;
  expect(result.tool_call_id).toMatch(/^[A-Za-z0-9]{9}$/);
  expect(call.tool_calls[0].id).toBe(result.tool_call_id);
});

test('puts an assistant turn between a result and a user message', async () => {
  const { body } = await dryRun(mistral, model, { messages: [...TOOL_LOOP, ...HI] });
  expect(body.messages.map(({ role }) => role)).toEqual(['user', 'assistant', 'tool', 'assistant', 'user']);
});

test('marks a trailing assistant turn as a prefix, and drops message fields that Mistral refuses', async () => {
  const messages = [
    { role: 'developer', content: 'Be brief.' },
    { ...HI[0], name: 'ann' },
    { role: 'assistant', content: 'He', refusal: null },
  ];
  expect((await dryRun(mistral, model, { messages })).body.messages).toEqual([
    { role: 'system', content: 'Be brief.' },
    ...HI,
    { role: 'assistant', content: 'He', prefix: true },
  ]);
});

test('streams with only the fields that Mistral knows', async () => {
  const tools = [{ type: 'function', function: { name: 'ls', parameters: { type: 'object' } } }];
  const { client, requests } = mockedClient(mistral, () => CHAT_REPLY);
  await client.stream({ model, messages: HI, tools, tool_choice: 'required', seed: 0, user: 'ann' }).result();
  expect(await requests[0].json()).toEqual({
    model,
    messages: HI,
    tools,
    tool_choice: 'any',
    random_seed: 0,
    stream: true,
  });
});

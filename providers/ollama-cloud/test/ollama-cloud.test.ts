import { expect, test } from 'vitest';
import { CHAT_REPLY, HI, mockedClient, reasoningFields } from '../../../test/support/profile.js';
import ollamaCloud from '../src/index.js';

test.each([
  ['glm-5.2', 'off', { reasoning_effort: 'none' }],
  ['qwen3.5', 'minimal', {}],
  ['glm-5.2', 'xhigh', { reasoning_effort: 'max' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(ollamaCloud, model, setting, { providerOptions: { supportsReasoning: true } })).toEqual(
    fields,
  );
});

const reasoning = { effort: 'high' };

test.each([
  ['thinker', ['completion', 'thinking'], 'high'],
  ['plain', ['completion'], undefined],
])('asks once what %s can do', async (model, capabilities, effort) => {
  const { client, requests } = mockedClient(ollamaCloud, ({ url }) =>
    url === 'https://ollama.com/api/show' ? { capabilities } : CHAT_REPLY,
  );
  await Promise.all([1, 2].map(() => client.chat({ model, messages: HI, reasoning })));
  const [lookup, ...chats] = await Promise.all(requests.map((request) => request.json()));
  expect(lookup).toEqual({ name: model });
  expect(chats.map((body) => body.reasoning_effort)).toEqual([effort, effort]);
});

test('still answers when the lookup fails, and says what was left out', async () => {
  const { client } = mockedClient(ollamaCloud, ({ url }) =>
    url.endsWith('/show') ? new Response('', { status: 500 }) : CHAT_REPLY,
  );
  const { text, adjustments } = await client.chat({ model: 'unknown', messages: HI, reasoning });
  expect(text).toBe('Hello');
  expect(adjustments).toContainEqual(expect.objectContaining({ reason: expect.stringContaining('supportsReasoning') }));
});

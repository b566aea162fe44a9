import { expect, test } from 'vitest';
import { CHAT_REPLY, HI, mockedClient, reasoningFields } from '../../../test/support/profile.js';
import lmstudio from '../src/index.js';

test.each([
  ['qwen3', 'unset', {}],
  ['qwen3', 'off', { reasoning_effort: 'none' }],
  ['qwen3', 'max', { reasoning_effort: 'xhigh' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(lmstudio, model, setting, { providerOptions: { supportsReasoning: true } })).toEqual(
    fields,
  );
});

test('sends only an effort that the model allows, with no key', async () => {
  const models = [{ key: 'qwen3', capabilities: { reasoning: { allowed_options: ['off', 'on'] } } }];
  const answer = ({ method }) => (method === 'GET' ? { models } : CHAT_REPLY);
  const { client, requests } = mockedClient(lmstudio, answer, { apiKey: undefined });
  for (const effort of ['none', 'medium', 'high'])
    await client.chat({ model: 'qwen3', messages: HI, reasoning: { effort } });
  const [lookup, ...chats] = requests;
  expect(lookup.url).toBe('http://127.0.0.1:1234/api/v1/models');
  expect(await Promise.all(chats.map(async (chat) => (await chat.json()).reasoning_effort))).toEqual([
    'none',
    'medium',
    undefined,
  ]);
});

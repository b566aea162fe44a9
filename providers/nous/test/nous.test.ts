import { expect, test } from 'vitest';
import { CHAT_REPLY, HI, mockedClient, reasoningFields } from '../../../test/support/profile.js';
import nous from '../src/index.js';

test.each([
  ['z-ai/glm-5.2', 'unset', {}],
  ['z-ai/glm-5.2', 'off', {}],
  ['anthropic/claude-sonnet-5', 'high', { reasoning: { effort: 'high' } }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(nous, model, setting)).toEqual(fields);
});

test('without a key, says how to get one', async () => {
  const { client } = mockedClient(nous, () => CHAT_REPLY, { apiKey: undefined });
  await expect(client.chat({ model: 'z-ai/glm-5.2', messages: HI })).rejects.toThrow('NOUS_API_KEY');
});

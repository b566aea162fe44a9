import { expect, test } from 'vitest';
import { HI, mockedClient, reasoningFields } from '../../../test/support/profile.js';
import zai from '../src/index.js';

test.each([
  ['glm-4-9b', 'off', {}],
  ['glm-4.7', 'off', { thinking: { type: 'disabled' } }],
  ['glm-5v-turbo', 'high', { thinking: { type: 'enabled' } }],
  ['glm-5.2', 'low', { thinking: { type: 'enabled' }, reasoning_effort: 'high' }],
  ['glm-5.3', 'off', { thinking: { type: 'enabled' }, reasoning_effort: 'low' }],
  ['glm-5.3', 'medium', { thinking: { type: 'enabled' }, reasoning_effort: 'high' }],
  ['glm-6', 'xhigh', { thinking: { type: 'enabled' }, reasoning_effort: 'max' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(zai, model, setting)).toEqual(fields);
});

test('tells an empty balance from a rate limit', async () => {
  const { client } = mockedClient(zai, () => Response.json({ error: { code: '1113', message: '?' } }, { status: 429 }));
  await expect(client.chat({ model: 'glm-5', messages: HI })).rejects.toMatchObject({ kind: 'billing' });
});

test('reads a two-digit minor version as newer than 4.5', async () => {
  expect(await reasoningFields(zai, 'glm-4.10', 'off')).toEqual({ thinking: { type: 'disabled' } });
});

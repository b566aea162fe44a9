import { expect, test } from 'vitest';
import { listed, reasoningFields } from '../../../test/support/profile.js';
import cohere from '../src/index.js';

test.each([
  ['command-a-reasoning-08-2025', 'off', { reasoning_effort: 'none' }],
  ['command-a-reasoning-08-2025', 'low', { reasoning_effort: 'high' }],
  ['command-r7b-12-2024', 'high', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(cohere, model, setting)).toEqual(fields);
});

test('lists chat models from the native API', async () => {
  const models = [
    { name: 'command-a', endpoints: ['chat'] },
    { name: 'embed-v4', endpoints: ['embed'] },
  ];
  const { ids, request } = await listed(cohere, { models });
  expect(ids).toEqual(['command-a']);
  expect(request.url).toBe('https://api.cohere.com/v1/models');
});

import { expect, test } from 'vitest';
import { listed, reasoningFields } from '../../../test/support/profile.js';
import together from '../src/index.js';

test.each([
  ['zai-org/GLM-5.2', 'off', { reasoning: { enabled: false } }],
  ['zai-org/GLM-5.2', 'high', { reasoning: { enabled: true } }],
  ['openai/gpt-oss-120b', 'high', { reasoning_effort: 'high' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(together, model, setting)).toEqual(fields);
});

test('reads a model list that is a bare array', async () => {
  expect((await listed(together, [{ id: 'a' }])).ids).toEqual(['a']);
});

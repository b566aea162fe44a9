import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import codingPlan from '../src/index.js';

test.each([
  ['qwen3.7-plus', 'off', { enable_thinking: false }],
  ['MiniMax-M2.5', 'off', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(codingPlan, model, setting)).toEqual(fields);
});

test('falls back on the DashScope key', async () => {
  const { headers } = await dryRun(codingPlan, 'glm-5', {}, { env: { DASHSCOPE_API_KEY: 'test-key' } });
  expect(headers.authorization).toBe('Bearer test-key');
});

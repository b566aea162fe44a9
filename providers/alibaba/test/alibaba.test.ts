import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import alibaba from '../src/index.js';

test.each([
  ['qwen3.7-plus', 'unset', {}],
  ['qwen3.7-plus', 'off', { enable_thinking: false }],
  ['qwen3.7-plus', 'high', { enable_thinking: true }],
  ['glm-5.3', 'off', {}],
  ['MiniMax-M2.5', 'off', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(alibaba, model, setting)).toEqual(fields);
});

test('marks the prompt for caching on Qwen only', async () => {
  const sent = async (model) => JSON.stringify((await dryRun(alibaba, model, { session_id: 's' })).body);
  expect(await sent('qwen3.7-plus')).toMatch('cache_control');
  expect(await sent('glm-5')).not.toMatch('cache_control');
});

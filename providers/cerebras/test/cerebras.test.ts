import { expect, test } from 'vitest';
import { dryRun, REASONED, reasoningFields } from '../../../test/support/profile.js';
import cerebras from '../src/index.js';

test.each([
  ['gpt-oss-120b', 'off', { reasoning_effort: 'low' }],
  ['qwen-3.8-27b', 'off', { reasoning_effort: 'none' }],
  ['llama3.3-70b', 'high', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(cerebras, model, setting)).toEqual(fields);
});

test('uses its own name for the cap, and sends neither earlier reasoning nor store', async () => {
  const { body } = await dryRun(cerebras, 'gpt-oss-120b', { messages: REASONED, max_tokens: 9, store: true });
  const messages = REASONED.with(1, { role: 'assistant', content: '4' });
  expect(body).toEqual({ model: 'gpt-oss-120b', messages, max_completion_tokens: 9 });
});

import { expect, test } from 'vitest';
import { reasoningFields } from '../../../test/support/profile.js';
import baseten from '../src/index.js';

test.each([
  ['zai-org/GLM-5.2', 'low', { chat_template_args: { enable_thinking: true }, reasoning_effort: 'high' }],
  ['zai-org/GLM-5.2', 'off', { chat_template_args: { enable_thinking: false }, reasoning_effort: 'none' }],
  ['moonshotai/Kimi-K2.6', 'off', { chat_template_args: { enable_thinking: false } }],
  ['moonshotai/Kimi-K3', 'xhigh', { reasoning_effort: 'max' }],
  ['openai/gpt-oss-120b', 'medium', { reasoning_effort: 'medium' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(baseten, model, setting)).toEqual(fields);
});

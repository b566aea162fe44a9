import { expect, test } from 'vitest';
import { dryRun, REASONED, reasoningFields } from '../../../test/support/profile.js';
import groq from '../src/index.js';

test.each([
  ['openai/gpt-oss-120b', 'off', { reasoning_effort: 'low' }],
  ['openai/gpt-oss-120b', 'max', { reasoning_effort: 'high' }],
  ['qwen/qwen3.8-27b', 'off', { reasoning_effort: 'none' }],
  ['qwen/qwen3-32b', 'high', { reasoning_effort: 'default' }],
  ['llama-3.3-70b-versatile', 'high', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(groq, model, setting)).toEqual(fields);
});

test('sends no earlier reasoning, even to a DeepSeek model', async () => {
  const { body } = await dryRun(groq, 'deepseek-r1-distill-llama-70b', { messages: REASONED });
  expect(body.messages[1]).toEqual({ role: 'assistant', content: '4' });
});

import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import openai from '../src/index.js';

const chat = { apiMode: 'chat_completions' };

test('speaks Responses, without the fields of Chat Completions', async () => {
  const { url, body } = await dryRun(openai, 'gpt-5.5', { reasoning: { effort: 'high' } });
  expect(url).toBe('https://api.openai.com/v1/responses');
  expect(body.reasoning.effort).toBe('high');
  expect(body).not.toHaveProperty('reasoning_effort');
});

test.each([
  ['gpt-5', 'off', { reasoning_effort: 'minimal' }],
  ['gpt-5.1', 'off', { reasoning_effort: 'none' }],
  ['gpt-5.1', 'xhigh', { reasoning_effort: 'high' }],
  ['gpt-5.2', 'max', { reasoning_effort: 'xhigh' }],
  ['gpt-5.6-sol', 'ultra', { reasoning_effort: 'max' }],
  ['gpt-5.5', 'on', { reasoning_effort: 'medium' }],
  ['gpt-5.5', 'unset', {}],
  ['gpt-4.1', 'high', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(openai, model, setting, chat)).toEqual(fields);
});

test('names the cap and cuts the cache key as Chat Completions requires', async () => {
  const { body } = await dryRun(openai, 'gpt-3.5-turbo', { max_tokens: 9, session_id: 's'.repeat(70) }, chat);
  expect(body).toMatchObject({ max_completion_tokens: 9, prompt_cache_key: 's'.repeat(64) });
});

import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import zen, { opencodeGo } from '../src/index.js';

test.each([
  ['claude-sonnet-5', '/zen/v1/messages', zen],
  ['qwen3.7-plus', '/zen/v1/messages', zen],
  ['gpt-5.5', '/zen/v1/responses', zen],
  ['grok-4.5', '/zen/v1/responses', zen],
  ['gemini-3-flash', '/zen/v1/models/gemini-3-flash:generateContent', zen],
  ['minimax-m3', '/zen/v1/chat/completions', zen],
  ['MiniMax-M3', '/zen/go/v1/messages', opencodeGo],
  ['glm-5', '/zen/go/v1/chat/completions', opencodeGo],
])('%s goes to %s, with the session in a header', async (model, path, profile) => {
  const { url, headers } = await dryRun(profile, model, { session_id: 's-1' });
  expect(url).toBe(`https://opencode.ai${path}`);
  expect(headers['x-opencode-session']).toBe('s-1');
});

test.each([
  ['glm-5.2', 'off', {}],
  ['glm-5.2', 'minimal', { reasoning_effort: 'high' }],
  ['glm-5.3', 'low', { reasoning_effort: 'low' }],
  ['kimi-k2.6', 'off', { thinking: { type: 'disabled' } }],
  ['kimi-k2.7-code', 'off', {}],
  ['moonshotai/kimi-k2.6', 'ultra', { reasoning_effort: 'high' }],
  ['deepseek-v4-pro', 'off', { thinking: { type: 'disabled' } }],
  ['deepseek-v4-pro', 'xhigh', { reasoning_effort: 'max' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(opencodeGo, model, setting)).toEqual(fields);
});

test('sends an effort only to the Grok models that take one', async () => {
  expect((await reasoningFields(zen, 'grok-4.5', 'max')).reasoning).toEqual({ effort: 'high' });
  expect(await reasoningFields(zen, 'grok-build-0.1', 'high')).not.toHaveProperty('reasoning');
});

test('spells only Claude versions with hyphens', async () => {
  expect((await dryRun(zen, 'claude-sonnet-4.6')).body.model).toBe('claude-sonnet-4-6');
  expect((await dryRun(zen, 'qwen3.7-plus')).body.model).toBe('qwen3.7-plus');
});

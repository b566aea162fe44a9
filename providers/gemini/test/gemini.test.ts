import { expect, test } from 'vitest';
import { dryRun, listed, reasoningFields, TOOL_LOOP } from '../../../test/support/profile.js';
import gemini from '../src/index.js';

const compatible = { baseUrl: 'https://generativelanguage.googleapis.com/v1beta/openai/' };

test('speaks generateContent by default', async () => {
  const { url, body } = await dryRun(gemini, 'gemini-3.5-flash', { reasoning: { effort: 'high' } });
  expect(url).toBe('https://generativelanguage.googleapis.com/v1beta/models/gemini-3.5-flash:generateContent');
  expect(body).not.toHaveProperty('extra_body');
});

test.each([
  ['gemini-3.5-flash', 'on', { include_thoughts: true, thinking_level: 'medium' }],
  ['gemini-3.5-flash', 'off', { include_thoughts: false, thinking_level: 'minimal' }],
  ['gemini-3-pro-preview', 'on', { include_thoughts: true, thinking_level: 'low' }],
  ['gemini-3-pro-preview', 'medium', { include_thoughts: true, thinking_level: 'low' }],
  ['gemini-3.1-pro-preview', 'medium', { include_thoughts: true, thinking_level: 'medium' }],
  ['gemini-pro-latest', 'max', { include_thoughts: true, thinking_level: 'high' }],
  ['gemini-2.5-flash', 'off', { include_thoughts: false, thinking_budget: 0 }],
  ['gemma-4-31b-it', 'high', undefined],
])('over Chat Completions, %s with reasoning %s gets %j', async (model, setting, config) => {
  const fields = await reasoningFields(gemini, model, setting, compatible);
  expect(fields.extra_body?.google.thinking_config).toEqual(config);
});

test("gives another model's call the bypass signature, on Gemini 3 only", async () => {
  const signature = async (model) =>
    (await dryRun(gemini, model, { messages: TOOL_LOOP }, compatible)).body.messages[1].tool_calls[0].extra_content;
  expect(await signature('gemini-3.5-flash')).toEqual({
    google: { thought_signature: 'skip_thought_signature_validator' },
  });
  expect(await signature('gemini-2.5-flash')).toBeUndefined();
});

test('lists ids without their prefix', async () => {
  expect((await listed(gemini, { data: [{ id: 'models/gemini-3.5-flash' }] }, compatible)).ids).toEqual([
    'gemini-3.5-flash',
  ]);
});

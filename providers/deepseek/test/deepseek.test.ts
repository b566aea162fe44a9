import { expect, test } from 'vitest';
import { dryRun, reasoningFields, TOOL_LOOP } from '../../../test/support/profile.js';
import deepseek from '../src/index.js';

test.each([
  ['deepseek-v4-pro', 'unset', {}],
  ['deepseek-v4-pro', 'minimal', { thinking: { type: 'enabled' } }],
  ['deepseek-v4-pro', 'xhigh', { thinking: { type: 'enabled' }, reasoning_effort: 'max' }],
  ['deepseek-flash', 'off', { thinking: { type: 'disabled' } }],
  ['deepseek-flash', 'low', { thinking: { type: 'enabled' }, reasoning_effort: 'low' }],
  ['deepseek-v3.2', 'high', {}],
  ['deepseek-chat', 'off', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(deepseek, model, setting)).toEqual(fields);
});

test('echoes reasoning whatever the model is called', async () => {
  const { body } = await dryRun(deepseek, 'next', { messages: TOOL_LOOP });
  expect(body.messages[1].reasoning_content).toBe(' ');
});

test('gets a schema as system text, in JSON mode', async () => {
  const response_format = { type: 'json_schema', json_schema: { name: 'n', schema: { title: 'City' } } };
  const { body } = await dryRun(deepseek, 'deepseek-chat', { response_format });
  expect(body.response_format).toEqual({ type: 'json_object' });
  expect(body.messages[0]).toEqual({ role: 'system', content: expect.stringContaining('City') });
});

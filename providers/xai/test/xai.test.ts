import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import xai from '../src/index.js';

test.each([
  ['grok-4.5', 'max', { effort: 'high' }],
  ['grok-4.5', 'off', { effort: 'low' }],
  ['grok-4.3', 'off', { effort: 'none' }],
  ['grok-3-mini', 'medium', { effort: 'high' }],
  ['grok-4.20-0309-reasoning', 'high', undefined],
])('%s with reasoning %s gets %j', async (model, setting, reasoning) => {
  expect((await reasoningFields(xai, model, setting)).reasoning).toEqual(reasoning);
});

test('describes the schema keywords that xAI refuses, and keeps an argument of the same name', async () => {
  const properties = {
    format: { type: 'string', pattern: '^a', enum: ['a'] },
    type: { type: 'string', format: 'uri', enum: ['text/html'] },
  };
  const tools = [{ type: 'function', function: { name: 'get', parameters: { type: 'object', properties } } }];
  const { body } = await dryRun(xai, 'grok-4.5', { tools });
  expect(body.tools[0].parameters.properties).toEqual({
    format: { type: 'string', enum: ['a'], description: '{"pattern":"^a"}' },
    type: { type: 'string', description: '{"format":"uri","enum":["text/html"]}' },
  });
});

test('names the conversation in a header and sends no service tier', async () => {
  const { headers, body } = await dryRun(xai, 'grok-4.5', { session_id: 's-1', service_tier: 'flex' });
  expect(headers['x-grok-conv-id']).toBe('s-1');
  expect(body).not.toHaveProperty('service_tier');
});

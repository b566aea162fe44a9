import { expect, test } from 'vitest';
import { dryRun, HI, reasoningFields } from '../../../test/support/profile.js';
import perplexity from '../src/index.js';

test.each([
  ['sonar-reasoning-pro', 'minimal', { reasoning_effort: 'minimal' }],
  ['sonar-reasoning-pro', 'max', { reasoning_effort: 'high' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(perplexity, model, setting)).toEqual(fields);
});

test('drops tools, and says so', async () => {
  const tools = [{ type: 'function', function: { name: 'ls' } }];
  const { url, body, adjustments } = await dryRun(perplexity, 'sonar', { tools, tool_choice: 'auto' });
  expect(url).toBe('https://api.perplexity.ai/chat/completions');
  expect(body).toEqual({ model: 'sonar', messages: HI });
  expect(adjustments).toContainEqual(expect.objectContaining({ path: 'tools', action: 'dropped' }));
});

import { expect, test } from 'vitest';
import { dryRun, reasoningFields } from '../../../test/support/profile.js';
import perplexity from '../src/index.js';

test.each([
  ['off', 'minimal'],
  ['max', 'xhigh'],
])('reasoning %s becomes the effort %s', async (setting, effort) => {
  expect((await reasoningFields(perplexity, 'perplexity/sonar', setting)).reasoning).toEqual({ effort });
});

test.each([
  ['perplexity/sonar', ['perplexity/sonar', undefined]],
  ['high', [undefined, 'high']],
  ['sonar-pro', [undefined, 'low']],
])('%s goes to the Agent API as the model and preset %j', async (model, expected) => {
  const { url, body } = await dryRun(perplexity, model, {}, { baseUrl: 'https://api.perplexity.ai' });
  expect(url).toBe('https://api.perplexity.ai/v1/responses');
  expect([body.model, body.preset]).toEqual(expected);
});

test('sends tools and a schema in its own form', async () => {
  const json_schema = { name: 'n', schema: { type: 'object' }, strict: true };
  const tools = [{ type: 'function', function: { name: 'ls' } }];
  const response_format = { type: 'json_schema', json_schema };
  const { body } = await dryRun(perplexity, 'low', { tools, tool_choice: 'none', response_format });
  expect(body).toMatchObject({ tools: [{ name: 'ls' }], max_tool_calls: 0, response_format });
  expect(body).not.toHaveProperty('tool_choice');
});

test('gets its own search back as text, since it takes only messages, reasoning and function calls', async () => {
  const steps = [
    { type: 'native', data: { type: 'search_results', results: [{ url: 'https://a.example' }] } },
    { type: 'text', length: 3 },
  ];
  const _hermes = { v: 1, provider: 'perplexity', apiMode: 'codex_responses', model: 'low', steps };
  const asked = { role: 'user', content: 'Hi' };
  const { body } = await dryRun(perplexity, 'low', {
    messages: [asked, { role: 'assistant', content: 'Yes', _hermes }, asked],
  });
  expect(body.input).toMatchObject([
    { type: 'message', role: 'user' },
    { type: 'message', role: 'assistant', content: expect.stringContaining('https://a.example') },
    { type: 'message', role: 'assistant', content: 'Yes' },
    { type: 'message', role: 'user' },
  ]);
});

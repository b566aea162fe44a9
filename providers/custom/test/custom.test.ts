import { expect, test } from 'vitest';
import { dryRun, mockedClient, reasoningFields } from '../../../test/support/profile.js';
import custom from '../src/index.js';

const local = { baseUrl: 'http://localhost:11434/v1' };

test.each([
  ['qwen3', 'off', { reasoning_effort: 'none', think: false }],
  ['qwen3', 'on', {}],
  ['qwen3', 'minimal', { reasoning_effort: 'minimal' }],
  ['qwen3', 'ultra', { reasoning_effort: 'max' }],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(custom, model, setting, local)).toEqual(fields);
});

test("reads no vendor's key", async () => {
  const { headers } = await dryRun(custom, 'gpt-4o', {}, { ...local, env: { OPENAI_API_KEY: 'test-key' } });
  expect(headers).not.toHaveProperty('authorization');
});

test.each([
  ['http://localhost:8000', '/v1/models'],
  ['http://localhost:8000/v1/', '/models'],
])('under %s, finds a model list that lives at %s', async (baseUrl, path) => {
  const answer = ({ url }) =>
    new URL(url).pathname === path ? { data: [{ id: 'tiny' }] } : new Response('', { status: 404 });
  const list = await mockedClient(custom, answer, { baseUrl }).client.listModels();
  expect(list).toMatchObject({ source: 'live', models: [{ id: 'tiny' }] });
});

test('reports the first failure when neither path lists models', async () => {
  const answer = ({ url }) => new Response('', { status: url.includes('/v1/') ? 401 : 404 });
  expect((await mockedClient(custom, answer, local).client.listModels()).error).toMatchObject({ status: 401 });
});

import { expect, test } from 'vitest';
import { CHAT_REPLY, HI, listed, mockedClient, reasoningFields } from '../../../test/support/profile.js';
import openrouter from '../src/index.js';

test.each([
  ['google/gemini-3-flash-preview', 'unset', {}],
  ['moonshotai/kimi-k3', 'off', { reasoning: { enabled: false } }],
  ['z-ai/glm-5.2', 'ultra', { reasoning: { effort: 'xhigh' } }],
  ['anthropic/claude-opus-4.8', 'minimal', { verbosity: 'low', reasoning: { effort: 'low' } }],
  ['anthropic/claude-opus-4.8', 'off', { reasoning: { enabled: false } }],
  ['meta-llama/llama-3.3-70b-instruct', 'unset', {}],
])('%s with reasoning %s gets %j', async (model, setting, fields) => {
  expect(await reasoningFields(openrouter, model, setting)).toEqual(fields);
});

test('asks the catalogue once whether unfamiliar models reason', async () => {
  const data = [
    { id: 'acme/thinker', supported_parameters: ['reasoning'] },
    { id: 'acme/plain', supported_parameters: [] },
  ];
  const { client, requests } = mockedClient(openrouter, ({ method }) => (method === 'GET' ? { data } : CHAT_REPLY));
  for (const model of ['acme/thinker:nitro', 'acme/plain'])
    await client.chat({ model, messages: HI, reasoning: { effort: 'low' } });
  const [lookup, ...chats] = requests;
  expect(lookup.url).toBe('https://openrouter.ai/api/v1/models');
  expect(lookup.headers.has('authorization')).toBe(false);
  expect(await Promise.all(chats.map(async (chat) => (await chat.json()).reasoning))).toEqual([
    { effort: 'low' },
    undefined,
  ]);
});

test('lists the models that can call tools, without the key', async () => {
  const data = [{ id: 'a', supported_parameters: ['tools'] }, { id: 'b', supported_parameters: [] }, { id: 'c' }];
  const { ids, request } = await listed(openrouter, { data });
  expect(ids).toEqual(['a', 'c']);
  expect(request.headers.has('authorization')).toBe(false);
});

test('lists through a proxy that asks for the key', async () => {
  const answer = ({ headers }) =>
    headers.has('authorization') ? { data: [{ id: 'a' }] } : new Response('', { status: 401 });
  const { client } = mockedClient(openrouter, answer, { baseUrl: 'https://proxy.example/v1' });
  expect(await client.listModels()).toMatchObject({ source: 'live', models: [{ id: 'a' }] });
});

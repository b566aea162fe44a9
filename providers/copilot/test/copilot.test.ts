import { createClient } from '@hermes/provider-client';
import copilot from '@hermes/provider-copilot';
import { startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test, vi } from 'vitest';

const request = { model: 'gpt-4.1', messages: [{ role: 'user', content: 'Hi' }] };
const EXCHANGE = 'https://api.github.com/copilot_internal/v2/token';

/** A client whose transport plays GitHub: the exchange itself, and a scripted server for everything else. */
async function github({
  script = 'Hello',
  lifetime = 1800,
  api = 'https://api.business.githubcopilot.com',
  ...options
} = {}) {
  const server = await startServer(script);
  onTestFinished(server.close);
  const seen = [];
  let issued = 0;
  const transport = async (url, init) => {
    seen.push(`${new URL(url).host} ${new Headers(init.headers).get('authorization')}`);
    if (!url.endsWith('/token')) return fetch(server.origin + new URL(url).pathname, init);
    if (!lifetime) return Response.json({ message: 'Not Found' }, { status: 404 });
    return Response.json({ token: `short-${++issued}`, expires_at: Date.now() / 1000 + lifetime, endpoints: { api } });
  };
  return {
    seen,
    server,
    client: createClient({ provider: copilot, apiKey: 'gho_mine', fetch: transport, ...options }),
  };
}

test('concurrent calls share one exchange, go to the host that it names, and renew after a 401', async () => {
  const { client, seen } = await github({ script: ['a', 'b', { status: 401 }, 'c'] });
  await Promise.all([client.chat(request), client.chat(request)]);
  await client.chat(request);
  const exchange = 'api.github.com token gho_mine';
  const chat = (n) => `api.business.githubcopilot.com Bearer short-${n}`;
  expect(seen).toEqual([exchange, chat(1), chat(1), chat(1), exchange, chat(2)]);
});

test('a token near its end is renewed, and is never sent outside Copilot', async () => {
  const { client, seen } = await github({ lifetime: 60, api: 'https://elsewhere.example' });
  await client.chat(request);
  await client.chat(request);
  expect(seen.at(-1)).toBe('api.githubcopilot.com Bearer short-1');
  vi.setSystemTime(Date.now() + 31_000);
  onTestFinished(() => void vi.useRealTimers());
  await client.chat(request);
  expect(seen.at(-1)).toBe('api.githubcopilot.com Bearer short-2');
});

test('after a failed exchange the GitHub token is used as it is, without asking each time', async () => {
  const { client, seen } = await github({ lifetime: 0 });
  await client.chat(request);
  await client.chat(request);
  expect(seen.slice(1)).toEqual(Array(2).fill('api.githubcopilot.com Bearer gho_mine'));
});

test.each([
  [{ baseUrl: 'https://proxy.example' }, ['proxy.example Bearer gho_mine']],
  [{ apiKey: 'tid=already' }, ['api.githubcopilot.com Bearer tid=already']],
  [
    {
      baseUrl: 'https://proxy.example',
      providerOptions: { tokenExchangeUrl: EXCHANGE.replace('github.com', 'corp.example') },
    },
    ['api.corp.example token gho_mine', 'proxy.example Bearer short-1'],
  ],
])('github.com gets no key that is not meant for it: %#', async (options, wanted) => {
  const { client, seen } = await github(options);
  await client.chat(request);
  expect(seen).toEqual(wanted);
});

test('a classic token is refused before it is sent', async () => {
  const { client, seen } = await github({ apiKey: 'ghp_classic' });
  await expect(client.chat(request)).rejects.toThrow(/classic/);
  expect(seen).toEqual([]);
});

test.each([
  ['gpt-5-mini', '/chat/completions'],
  ['gpt-5.4', '/responses'],
])('%s goes to %s, with headers that tell the truth', async (model, path) => {
  const { client, server } = await github();
  const call = {
    role: 'assistant',
    tool_calls: [{ id: 'c1', type: 'function', function: { name: 'shot', arguments: '{}' } }],
  };
  const content = [{ type: 'image_url', image_url: { url: 'data:image/png;base64,AAAA' } }];
  await client.chat({ ...request, model, session_id: 's' });
  await client.chat({ model, messages: [...request.messages, call, { role: 'tool', tool_call_id: 'c1', content }] });
  const [first, second] = server.requests;
  expect(first).toMatchObject({
    path,
    headers: { 'x-initiator': 'user', 'user-agent': expect.stringMatching(/^hermes-cli/) },
  });
  expect(Object.keys({ ...first.headers, ...first.body }).join()).not.toMatch(/editor|copilot|prompt_cache_key/);
  expect(second.headers).toMatchObject({ 'x-initiator': 'agent', 'copilot-vision-request': 'true' });
});

test.each([
  ['gpt-5-mini', 'none', 'minimal'],
  ['o4-mini', 'minimal', 'low'],
  ['o4-mini', 'max', 'high'],
])('%s turns effort %s into %s', async (model, effort, sent) => {
  const { body } = await createClient({ provider: copilot }).buildRequest({ ...request, model, reasoning: { effort } });
  expect(body.reasoning).toEqual({ effort: sent });
});

test('listing leaves out hidden and non-chat models', async () => {
  const data = [
    { id: 'a', capabilities: { type: 'chat' } },
    { id: 'b', model_picker_enabled: false },
    { id: 'c', capabilities: { type: 'embeddings' } },
  ];
  const client = createClient({ provider: copilot, apiKey: 'tid=already', fetch: async () => Response.json({ data }) });
  expect((await client.listModels()).models).toMatchObject([{ id: 'a' }]);
});

test('the catalogue picks Messages for a model that has nothing else, and gives efforts', async () => {
  const data = [
    { id: 'claude-a', supported_endpoints: ['/v1/messages'] },
    {
      id: 'claude-b',
      supported_endpoints: ['/v1/messages', '/chat/completions'],
      capabilities: { supports: { reasoning_effort: ['high', 'low'] } },
    },
  ];
  const server = await startServer('Hello');
  onTestFinished(server.close);
  const asked = [];
  const transport = async (url, init) => {
    if (url === EXCHANGE) return Response.json({ token: 'short' });
    if (!url.endsWith('/models')) return fetch(server.origin + new URL(url).pathname, init);
    asked.push(new Headers(init.headers).get('authorization'));
    return Response.json({ data });
  };
  const client = createClient({ provider: copilot, apiKey: 'gho_mine', fetch: transport });
  await client.chat({ ...request, model: 'claude-a' });
  await client.chat({ ...request, model: 'claude-b', reasoning: { effort: 'max' } });
  expect(server.requests).toMatchObject([
    { path: '/v1/messages' },
    { path: '/chat/completions', body: { reasoning: { effort: 'high' } } },
  ]);
  expect(asked).toEqual(['Bearer short']);
});

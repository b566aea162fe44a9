import azure from '@hermes/provider-azure-foundry';
import { createClient } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import custom from '@hermes/provider-custom';
import { startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test } from 'vitest';

const messages = [{ role: 'user', content: 'Hi' }];
const baseUrl = 'https://contoso.openai.azure.com/openai/v1';

test.each([
  ['/openai/v1', 'gpt-4.1', '/openai/v1/chat/completions'],
  ['/openai/v1', 'GPT-5.4-team', '/openai/v1/responses'],
  ['/openai/v1', 'o4-mini', '/openai/v1/responses'],
  ['/openai/v1', 'claude-sonnet-5', '/anthropic/v1/messages?api-version=2025-04-15'],
  ['/anthropic?api-version=2025-04-15', 'claude-sonnet-4-6', '/anthropic/v1/messages?api-version=2025-04-15'],
])('under %s, %s goes to %s with its key', async (base, model, url) => {
  const server = await startServer('Hello');
  onTestFinished(server.close);
  const env = { AZURE_FOUNDRY_API_KEY: 'azure-key', AZURE_FOUNDRY_BASE_URL: server.origin + base };
  expect((await createClient({ provider: azure, env }).stream({ model, messages }).result()).text).toBe('Hello');
  const headers = model.startsWith('claude') ? { 'x-api-key': 'azure-key' } : { authorization: 'Bearer azure-key' };
  expect(server.requests).toMatchObject([{ url, headers }]);
});

test('a token function is asked again after a 401', async () => {
  const server = await startServer([{ status: 401 }, 'Hello']);
  onTestFinished(server.close);
  let issued = 0;
  await createClient({ provider: azure, baseUrl: server.url, apiKey: async () => `entra-${++issued}` }).chat({
    model: 'm',
    messages,
  });
  expect(server.requests.map(({ headers }) => headers.authorization)).toEqual(['Bearer entra-1', 'Bearer entra-2']);
});

test('the cap is named by host, unless the user names it', async () => {
  const body = async (options) =>
    (
      await createClient({ provider: azure, baseUrl, ...options }).buildRequest({
        model: 'team',
        messages,
        max_tokens: 9,
      })
    ).body;
  const plain = { model: 'team', messages, max_tokens: 9 };
  expect(await body({})).toEqual({ model: 'team', messages, max_completion_tokens: 9 });
  expect(await body({ baseUrl: 'https://contoso.services.ai.azure.com/openai/v1' })).toEqual(plain);
  expect(await body({ providerOptions: { maxTokensField: 'max_tokens' } })).toEqual(plain);
});

test('a custom endpoint at Azure stays on Chat Completions, with the right cap and its effort', async () => {
  const registry = createRegistry();
  registry.register(azure);
  const request = { model: 'gpt-5.4-team', messages, reasoning_effort: 'low' };
  const built = await createClient({ provider: custom, baseUrl, registry }).buildRequest({
    ...request,
    max_tokens: 200,
  });
  expect(built.url).toBe(`${baseUrl}/chat/completions`);
  expect(built.body).toEqual({ ...request, max_completion_tokens: 200 });
});

test.each([
  ['https://contoso.openai.azure.com/', '/openai/v1/chat/completions'],
  ['https://proxy.example', '/chat/completions'],
  ['https://contoso.services.ai.azure.com/anthropic', '/anthropic/v1/messages?api-version=2025-04-15'],
  ['https://contoso.services.ai.azure.com/anthropic/v1?api-version=1', '/anthropic/v1/messages?api-version=1'],
])('%s is called at %s', async (base, path) => {
  const { url } = await createClient({ provider: azure, baseUrl: base }).buildRequest({ model: 'team', messages });
  expect(url).toBe(new URL(base).origin + path);
});

test('Claude gets an Entra ID token as a bearer token', async () => {
  const server = await startServer('Hello');
  onTestFinished(server.close);
  const client = createClient({ provider: azure, baseUrl: `${server.origin}/anthropic`, apiKey: () => 'entra-token' });
  await client.chat({ model: 'claude-sonnet-5', messages });
  expect(server.requests[0].headers.authorization).toBe('Bearer entra-token');
});

import { createClient } from '@hermes/provider-client';
import codex from '@hermes/provider-openai-codex';
import { startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test } from 'vitest';

const claims = { name: 'Zoë ???>>>', 'https://api.openai.com/auth': { chatgpt_account_id: 'account-1' } };
const apiKey = `e30.${Buffer.from(JSON.stringify(claims)).toString('base64url')}.signature`;
const request = { model: 'gpt-5.5', messages: [{ role: 'user', content: 'Hi' }] };

test('a chat streams, names its account and session, and sends only what the backend takes', async () => {
  const server = await startServer('Hello');
  onTestFinished(server.close);
  const client = createClient({ provider: codex, baseUrl: server.origin, apiKey });
  const { text, adjustments } = await client.chat({ ...request, max_tokens: 99, session_id: 's-1' });
  const [{ path, headers, body }] = server.requests;
  expect([text, path]).toEqual(['Hello', '/responses']);
  expect(headers).toMatchObject({ 'chatgpt-account-id': 'account-1', session_id: 's-1', 'x-client-request-id': 's-1' });
  expect(body).toMatchObject({ stream: true, store: false, instructions: expect.stringMatching(/\S/) });
  expect(body).not.toHaveProperty('max_output_tokens');
  expect(adjustments.map(({ path }) => path)).toEqual(expect.arrayContaining(['max_output_tokens', 'instructions']));
});

test("the caller's system text is kept, and a token that is no JWT names no account", async () => {
  const messages = [{ role: 'system', content: 'Be brief.' }, ...request.messages];
  const { body, headers } = await createClient({ provider: codex, apiKey: 'opaque' }).buildRequest({
    ...request,
    messages,
  });
  expect(body.instructions).toBe('Be brief.');
  expect(headers).not.toHaveProperty('chatgpt-account-id');
});

test('listing reads slugs, as the same account', async () => {
  const fetch = async (url, init) => {
    expect(url).toBe('https://chatgpt.com/backend-api/codex/models?client_version=1.0.0');
    expect(new Headers(init.headers).get('chatgpt-account-id')).toBe('account-1');
    return Response.json({ models: [{ slug: 'gpt-5.5' }] });
  };
  expect(await createClient({ provider: codex, apiKey, fetch }).listModels()).toMatchObject({
    source: 'live',
    models: [{ id: 'gpt-5.5' }],
  });
});

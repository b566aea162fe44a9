import { createClient } from '@hermes/provider-client';
import { API_MODES } from '@hermes/provider-core/internal';
import { type Reply, type ServerOptions, startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const request = { model: 'any', messages: [{ role: 'user' as const, content: 'Hi' }] };

async function start(script: Reply | Reply[], apiMode = 'chat_completions', options?: ServerOptions) {
  const server = await startServer(script, options);
  onTestFinished(server.close);
  const provider = { name: 'acme', apiMode, baseUrl: server.url };
  return { server, client: createClient({ provider, apiKey: 'test-key', maxRetries: 0 }) };
}

describe.each(API_MODES)('%s', (apiMode) => {
  test('a scripted answer arrives whole, streamed or not', async () => {
    const toolCalls = [
      { id: 'call_a', name: 'ls', arguments: { path: '🙂/a' } },
      { id: 'call_b', name: 'pwd', arguments: {} },
    ];
    const usage = { inputTokens: 100, outputTokens: 20, cacheReadTokens: 60 };
    const answer = { text: ' Two  words\n', reasoning: 'Let me think', toolCalls, usage };
    const { server, client } = await start({ ...answer, signature: 'U0lHTkVE' }, apiMode);
    for (const result of [await client.chat(request), await client.stream(request).result()]) {
      expect(result).toMatchObject({ ...answer, finishReason: 'tool_calls' });
      expect(JSON.stringify(result.message)).toContain('U0lHTkVE');
    }
    const seen = { method: 'POST', protocol: apiMode, model: 'any' };
    expect(server.requests).toMatchObject([false, true].map((stream) => ({ ...seen, stream })));
  });

  test.each(['stop', 'length', 'content_filter'] as const)('a reply can end with %s', async (finishReason) => {
    const { client } = await start({ text: 'Hi', finishReason }, apiMode);
    expect((await client.chat(request)).finishReason).toBe(finishReason);
    expect((await client.stream(request).result()).finishReason).toBe(finishReason);
  });

  test('an error keeps its status, headers and message', async () => {
    const { client } = await start({ status: 429, error: 'Slow down', headers: { 'Retry-After': '7' } }, apiMode);
    const expected = { kind: 'rate_limit', status: 429, message: 'Slow down', retryAfterMs: 7000 };
    await expect(client.chat(request)).rejects.toMatchObject(expected);
  });

  test('a listing takes nothing from the script', async () => {
    const { client } = await start(['first', 'second'], apiMode, { models: ['gemini-a', 'gemini-b'] });
    expect(await client.listModels()).toMatchObject({
      source: 'live',
      models: [{ id: 'gemini-a' }, { id: 'gemini-b' }],
    });
    expect((await client.chat(request)).text).toBe('first');
  });
});

test.each(['chat_completions', 'gemini'])('embeddings are served for %s', async (apiMode) => {
  const input = ['a', 'bcd', 'a'];
  const scripted = await start([], apiMode, { embed: (text) => [text.length, 0.5] });
  expect((await scripted.client.embed({ model: 'any', input })).embeddings).toEqual([
    [1, 0.5],
    [3, 0.5],
    [1, 0.5],
  ]);
  const { embeddings } = await (await start([], apiMode)).client.embed({ model: 'any', input });
  expect(embeddings[0]).toEqual(embeddings[2]);
  expect(embeddings[0]).not.toEqual(embeddings[1]);
});

test('replies are used in order, a function sees the request, and the last reply repeats', async () => {
  const { client } = await start(['first', async ({ body }) => `You asked ${body.model}`]);
  const texts = [];
  for (const model of ['a', 'b', 'c']) texts.push((await client.chat({ ...request, model })).text);
  expect(texts).toEqual(['first', 'You asked b', 'You asked c']);
});

test('a script that throws fails the call at once, with its message', async () => {
  const { client } = await start(() => Promise.reject(new Error('No such fixture')));
  const expected = { retryable: false, message: expect.stringContaining('No such fixture') };
  await expect(client.chat(request)).rejects.toMatchObject(expected);
});

test('a raw body is sent as it is, on any path', async () => {
  const { server } = await start([{ status: 201, body: { token: 't' } }, { chunks: ['a', Uint8Array.of(98)] }]);
  const response = await fetch(`${server.origin}/token?x=1`, { method: 'POST', body: 'a=b' });
  expect([response.status, await response.json()]).toEqual([201, { token: 't' }]);
  expect(await (await fetch(server.origin)).text()).toBe('ab');
  expect(server.requests[0]).toMatchObject({ url: '/token?x=1', path: '/token', rawBody: 'a=b', body: {} });
});

test('closing the server drops a stalled connection', async () => {
  const { server, client } = await start({ fault: 'stall', at: 'request' });
  const outcome = client.chat(request).catch((error) => error);
  await vi.waitUntil(() => server.requests.length);
  expect(server.openSockets).toBe(1);
  await server.close();
  expect(await outcome).toMatchObject({ kind: 'network' });
  expect([await server.requests[0].finished, server.openSockets]).toEqual([false, 0]);
});

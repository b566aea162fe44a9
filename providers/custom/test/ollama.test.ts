import { defineProvider } from '@hermes/provider-core';
import { expect, test } from 'vitest';
import { CHAT_REPLY, HI, mockedClient } from '../../../test/support/profile.js';
import custom from '../src/index.js';

const LONG = [{ role: 'user', content: 'a'.repeat(2000) }];
const chunk = (content, finish_reason = null) =>
  `data: ${JSON.stringify({ system_fingerprint: 'fp_ollama', choices: [{ delta: { content }, finish_reason }] })}\n\n`;
const events = () =>
  new Response(
    ReadableStream.from([chunk('Cut'), chunk(' off', 'stop'), 'data: [DONE]\n\n'].map((text) => Buffer.from(text))),
  );

let serial = 0;
/** A client of a new server that answers these paths, and the paths that it has asked for. */
function serve(routes, options = {}) {
  const pathOf = ({ url }) => new URL(url).pathname;
  const answer = (request) => routes[pathOf(request)]?.() ?? new Response('', { status: 404 });
  const { client, requests } = mockedClient(custom, answer, {
    baseUrl: `http://box${serial++}:8000/v1`,
    model: 'm',
    ...options,
  });
  return { client, requests, paths: () => requests.map(pathOf) };
}

const OLLAMA = {
  '/v1/chat/completions': events,
  '/api/version': () => ({ version: '0.24.0' }),
  '/api/chat': () => ({ message: { content: 'Whole' }, done: true, eval_count: 1 }),
};

test('a long prompt that Ollama answered at /v1 is sent again natively, and the next goes straight there', async () => {
  const { client, paths, requests } = serve(OLLAMA, { headers: { 'x-proxy-key': 'k' } });
  const texts = [];
  for await (const event of client.stream({ messages: LONG })) if (event.type === 'text') texts.push(event.text);
  expect(texts).toEqual(['Whole']);
  expect(await client.chat({ messages: LONG })).toMatchObject({ adjustments: [{ path: 'apiMode' }], attempts: [] });
  expect(paths()).toEqual(['/v1/chat/completions', '/api/version', '/api/chat', '/api/chat']);
  expect(requests.map(({ headers }) => headers.get('x-proxy-key'))).toEqual(['k', 'k', 'k', 'k']);
});

test.each([
  ['its port', { baseUrl: 'http://box:11434/v1' }, LONG],
  ['a context size', { providerOptions: { ollamaNumCtx: 8192 } }, HI],
])('an Ollama that is known by %s generates only once', async (_, options, messages) => {
  const { client, paths } = serve(OLLAMA, options);
  expect((await client.chat({ messages })).text).toBe('Whole');
  expect(paths()).toEqual(['/api/version', '/api/chat']);
});

test.each([
  ['a short prompt to Ollama', OLLAMA, HI],
  ['a long prompt to another server', { '/v1/chat/completions': () => CHAT_REPLY }, LONG],
])('%s takes one request', async (_, routes, messages) => {
  const { client, paths } = serve(routes);
  expect((await client.chat({ messages })).adjustments).toEqual([]);
  expect(paths()).toEqual(['/v1/chat/completions']);
});

test.each([
  ['anthropic_messages', '/v1/messages', 'msg_b15609780000052c1fdd7c3a'],
  ['codex_responses', '/v1/responses', 'resp_50253'],
])('a long prompt that Ollama answered over %s is sent again natively', async (apiMode, path, id) => {
  const { client, paths } = serve({ ...OLLAMA, [path]: () => ({ id }) }, { apiMode });
  expect((await client.chat({ messages: LONG })).text).toBe('Whole');
  expect(paths()).toEqual([path, '/api/version', '/api/chat']);
});

test('behind a proxy that passes only /v1, a long prompt whose tokens are not counted gets a warning', async () => {
  const { client } = serve({ '/v1/chat/completions': events });
  expect(await client.stream({ messages: [...LONG, ...LONG] }).result()).toMatchObject({
    text: 'Cut off',
    adjustments: [{ reason: expect.stringContaining('may have cut') }],
  });
});

test('a reroute hook cannot send the key to another server', async () => {
  const reroute = () => ({ apiMode: 'chat_completions', baseUrl: 'http://other/v1', reason: 'a test' });
  const { client, requests } = mockedClient(
    defineProvider({ name: 'acme', baseUrl: 'http://box/v1', reroute }),
    () => CHAT_REPLY,
  );
  await expect(client.chat({ model: 'm', messages: HI })).rejects.toMatchObject({ kind: 'config' });
  expect(requests).toEqual([]);
});

test('many short texts to embed take one request, and a long one finds Ollama', async () => {
  const vectors = (count) =>
    Array.from({ length: count }, (_, index) => ({ object: 'embedding', embedding: [1], index }));
  const short = serve({ ...OLLAMA, '/v1/embeddings': () => ({ object: 'list', data: vectors(20) }) });
  await short.client.embed({ input: Array.from({ length: 20 }, (_, i) => `${i}`.repeat(50)) });
  expect(short.paths()).toEqual(['/v1/embeddings']);

  const long = serve({
    ...OLLAMA,
    '/v1/embeddings': () => ({ object: 'list', data: vectors(1) }),
    '/api/embed': () => ({ embeddings: [[2]] }),
  });
  expect((await long.client.embed({ input: '世'.repeat(100) })).embeddings).toEqual([[2]]);
});

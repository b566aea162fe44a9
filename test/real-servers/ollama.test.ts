import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { LLAMA_KEY, LLAMA_URL, OLLAMA_URL } from './servers.js';

const HELLO = 'Hello from a tiny model, 世界';
const user = (content) => ({ role: 'user', content });
/** 5,018 tokens with the template, in a context of 4,096. */
const LONG = 'a'.repeat(5000);
const weather = {
  type: 'function',
  function: { name: 'get_weather', parameters: { type: 'object', properties: { city: { type: 'string' } } } },
};
const calls = {
  chat: (client, request) => client.chat(request),
  stream: (client, request) => client.stream(request).result(),
};

/** What is learnt about a server is kept by base URL, so a new query makes each client find out for itself. */
let serial = 0;
const fresh = (path) => `${OLLAMA_URL}${path}?n=${serial++}`;

describe.each([
  ['ollama, by OLLAMA_HOST', () => ({ provider: 'ollama', env: { OLLAMA_HOST: new URL(OLLAMA_URL).host } })],
  ['ollama, at /v1', () => ({ provider: 'ollama', baseUrl: `${OLLAMA_URL}/v1` })],
  ['ollama, told to use /v1', () => ({ provider: 'ollama', baseUrl: fresh('/v1'), apiMode: 'chat_completions' })],
  ['custom', () => ({ provider: 'custom', baseUrl: fresh('/v1') })],
  ['custom, without /v1', () => ({ provider: 'custom', baseUrl: fresh('') })],
  ['vllm', () => ({ provider: 'vllm', baseUrl: fresh('/v1') })],
])('a long input to %s', (_, options) => {
  const connect = (more = {}) => createClient({ model: 'tiny', maxRetries: 0, ...options(), ...more });
  const larger = { providerOptions: { ollamaNumCtx: 8192 } };

  test.each(Object.entries(calls))('is refused by %s, whichever turn holds it', async (_, call) => {
    for (const messages of [[user(LONG)], [user(LONG), { role: 'assistant', content: 'Yes.' }, user('And?')]])
      await expect(call(connect(), { messages })).rejects.toMatchObject({ kind: 'context_overflow' });
  });

  test.each(Object.entries(calls))('is answered once by %s when it fits', async (_, call) => {
    const result = await call(connect(), { messages: [user('a'.repeat(1200))], reasoning: { effort: 'medium' } });
    expect(result).toMatchObject({ text: HELLO, usage: { inputTokens: 1218 } });
  });

  test('is refused by embed', async () => {
    await expect(connect().embed({ input: ['short', LONG] })).rejects.toMatchObject({ kind: 'context_overflow' });
  });

  test('is embedded whole in a larger context', async () => {
    expect((await connect(larger).embed({ input: LONG })).usage.inputTokens).toBe(5000);
  });

  test('is read whole in a larger context', async () => {
    expect(await connect(larger).chat({ messages: [user(LONG)] })).toMatchObject({
      text: HELLO,
      usage: { inputTokens: 5018 },
    });
  });
});

describe.each(Object.entries(calls))("Ollama's native API, with %s,", (_, call) => {
  const client = createClient({ provider: 'ollama', baseUrl: OLLAMA_URL, maxRetries: 0 });
  const messages = [user('Hi')];

  test('thinks, or does not', async () => {
    const on = await call(client, { model: 'thinker', messages, reasoning: { effort: 'high' } });
    expect(on).toMatchObject({ text: HELLO, reasoning: 'Let me think.', adjustments: [] });
    const off = await call(client, { model: 'thinker', messages, reasoning: { enabled: false } });
    expect([off.text, off.reasoning || '']).toEqual([HELLO, '']);
  });

  test('calls a tool after thinking, and reads the result', async () => {
    const first = await call(client, { model: 'thinker', messages, tools: [weather] });
    expect(first).toMatchObject({ finishReason: 'tool_calls', reasoning: 'Let me think.' });
    expect(first.toolCalls).toMatchObject([{ name: 'get_weather', arguments: { city: 'Paris' } }]);
    const history = [...messages, first.message, { role: 'tool', tool_call_id: first.toolCalls[0].id, content: 'Sun' }];
    const second = await call(client, { model: 'thinker', messages: history, tools: [weather] });
    expect(second).toMatchObject({ text: 'The tool has answered.', adjustments: [] });
  });

  test('stops with length when the reply fills the context', async () => {
    expect(await call(client, { model: 'tiny', messages: [user('a'.repeat(4072))] })).toMatchObject({
      finishReason: 'length',
    });
  });

  test('gives log probabilities', async () => {
    const { logprobs } = await call(client, { model: 'tiny', messages, logprobs: true });
    expect(logprobs[0]).toMatchObject({ token: 'Hello' });
  });
});

test('ollama gives objects, vectors and its models', async () => {
  const client = createClient({ provider: 'ollama', baseUrl: OLLAMA_URL, model: 'tiny' });
  const schema = { type: 'object', properties: { word: { type: 'string' } }, required: ['word'] };
  expect((await client.object({ messages: [user('Hi')], schema })).object).toEqual({ word: 'ok' });
  expect((await client.embed({ input: ['a', 'b'] })).embeddings.map((vector) => vector.length)).toEqual([320, 320]);
  expect((await client.listModels()).models).toContainEqual({ id: 'tiny:latest' });
  const { details } = (await client.listModels({ details: true })).models.find(({ id }) => id === 'tiny:latest');
  expect(details).toMatchObject({
    context_length: expect.any(Number),
    capabilities: expect.arrayContaining(['tools']),
  });
});

test('llamacpp takes a URL without /v1, and thinks or does not', async () => {
  const client = createClient({ env: { LLAMACPP_BASE_URL: LLAMA_URL, LLAMACPP_API_KEY: LLAMA_KEY } });
  const ask = (reasoning) => client.chat({ model: 'llamacpp:tiny', messages: [user('Hi')], reasoning });
  expect(await ask({ effort: 'low' })).toMatchObject({ text: HELLO, reasoning: 'Let me think.' });
  expect((await ask({ enabled: false })).reasoning || '').toBe('');
});

describe.each(['ollama', 'custom'])('%s, behind a proxy that passes only /v1,', (provider) => {
  const proxy = (url, init) =>
    new URL(url).pathname.startsWith('/v1') ? fetch(url, init) : Promise.resolve(new Response('', { status: 404 }));
  const connect = () => createClient({ provider, baseUrl: fresh('/v1'), model: 'tiny', maxRetries: 0, fetch: proxy });
  const chatOf = (first, last) => [
    user('a'.repeat(first)),
    { role: 'assistant', content: 'Yes.' },
    user('b'.repeat(last)),
  ];

  test.runIf(provider === 'ollama')('fails a cut text to embed, and embeds a whole one', async () => {
    await expect(connect().embed({ input: ['a', LONG] })).rejects.toMatchObject({ kind: 'context_overflow' });
    expect((await connect().embed({ input: ['a', 'a'.repeat(1000)] })).embeddings).toHaveLength(2);
  });

  test.each(Object.entries(calls))('fails a cut prompt and answers a whole one, with %s', async (_, call) => {
    for (const messages of [[user(LONG)], chatOf(5000, 5), chatOf(1500, 3000)])
      await expect(call(connect(), { messages })).rejects.toMatchObject({ kind: 'context_overflow' });
    expect((await call(connect(), { messages: chatOf(1000, 900) })).text).toBe(HELLO);
  });
});

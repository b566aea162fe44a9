import { createClient } from '@hermes/provider-client';
import { startServer } from '@hermes/provider-testkit';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { CHAT_REPLY, HI, mockedClient } from '../../../test/support/profile.js';
import ollama from '../src/index.js';

const LINES = [
  '{"message":{"content":"","thinking":"Hm, 世界"},"done":false}',
  '{"message":{"content":"Héllo"},"done":false}',
  '{"message":{"tool_calls":[{"function":{"name":"f","arguments":{"id":12345678901234567890}}}]},"done":false}',
  '{"model":"m:latest","message":{"content":""},"done":true,"done_reason":"stop","prompt_eval_count":5,"eval_count":7}',
];

function streamed(text: string, cuts: number[] = []) {
  const bytes = Buffer.from(text);
  const edges = [0, ...cuts.map((cut) => cut % bytes.length).sort((a, b) => a - b), bytes.length];
  const body = ReadableStream.from(edges.slice(1).map((end, i) => bytes.subarray(edges[i], end)));
  const answer = () => new Response(body, { headers: { 'content-type': 'application/x-ndjson' } });
  return mockedClient(ollama, answer).client.stream({ model: 'm', messages: HI }).result();
}

test('a stream gives the same reply however its bytes are split and its lines end', async () => {
  const ending = fc.constantFrom('\n', '\r\n', '\n\n');
  const property = fc.asyncProperty(
    fc.array(fc.nat(), { maxLength: 40 }),
    ending,
    fc.boolean(),
    async (cuts, end, last) => {
      expect(await streamed(LINES.join(end) + (last ? end : ''), cuts)).toMatchObject({
        text: 'Héllo',
        reasoning: 'Hm, 世界',
        toolCalls: [{ name: 'f', rawArguments: '{"id":12345678901234567890}' }],
        finishReason: 'tool_calls',
        usage: { inputTokens: 5, outputTokens: 7 },
        response: { model: 'm:latest' },
      });
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ['ends early', `${LINES[1]}\n`, 'network'],
  ['ends inside a line', `${LINES[1]}\n{"done":tr`, 'network'],
  ['holds other text', `${LINES[1]}\nBad Gateway\n`, 'invalid_response'],
  ['reports an error', `${LINES[1]}\n{"error":"model runner has unexpectedly stopped"}\n`, 'server'],
])('a stream that %s fails', async (_, text, kind) => {
  await expect(streamed(text)).rejects.toMatchObject({ kind });
});

test('the scripted server answers its chats, embeddings and listing', async () => {
  const server = await startServer({ text: 'Cut', finishReason: 'length' });
  onTestFinished(() => server.close());
  const client = createClient({ provider: ollama, baseUrl: server.url, model: 'm' });
  expect(await client.chat({ messages: HI })).toMatchObject({ text: 'Cut', finishReason: 'length' });
  expect((await client.embed({ input: ['a', 'b'] })).embeddings).toHaveLength(2);
  expect(server.requests.at(-1)).toMatchObject({ path: '/api/embed', body: { truncate: false } });
  expect(await client.listModels()).toEqual({ source: 'live', models: [{ id: 'test-model' }] });
});

test('an overflow says how to raise the context size', async () => {
  const answer = () => Response.json({ error: 'the input length exceeds the context length' }, { status: 400 });
  const failure = mockedClient(ollama, answer).client.chat({ model: 'm', messages: HI });
  await expect(failure).rejects.toMatchObject({
    kind: 'context_overflow',
    message: expect.stringContaining('ollamaNumCtx'),
  });
});

test('falls back to /v1 behind a proxy that passes nothing else, but not for a missing model', async () => {
  const proxy = ({ url }) => (url.endsWith('/v1/chat/completions') ? CHAT_REPLY : new Response(null, { status: 404 }));
  const result = await mockedClient(ollama, proxy).client.chat({ model: 'm', messages: HI });
  expect(result).toMatchObject({
    text: 'Hello',
    adjustments: [{ path: 'apiMode', reason: expect.stringContaining('no native API') }],
  });

  const { client, requests } = mockedClient(ollama, () =>
    Response.json({ error: "model 'm' not found" }, { status: 404 }),
  );
  await expect(client.chat({ model: 'm', messages: HI })).rejects.toMatchObject({ kind: 'model_not_found' });
  expect(requests).toHaveLength(1);
});

test('a list with details has the context size and capabilities of each model that can be read', async () => {
  const model_info = { 'general.architecture': 'qwen3', 'qwen3.context_length': 40_960 };
  const shown = {
    plain: { body: { model_info, capabilities: ['tools'] } },
    sized: { body: { model_info, parameters: 'top_k      20\nnum_ctx    8192' } },
    broken: { status: 500 },
  };
  const server = await startServer([], { models: Object.keys(shown), intercept: ({ body }) => shown[body?.model] });
  onTestFinished(() => server.close());
  const client = createClient({ provider: ollama, baseUrl: server.url, env: {} });
  await client.listModels();
  expect(server.requests).toHaveLength(1);
  expect((await client.listModels({ details: true })).models).toMatchObject([
    { details: { context_length: 40_960, capabilities: ['tools'] } },
    { details: { context_length: 8192 } },
    { id: 'broken' },
  ]);
});

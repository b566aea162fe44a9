import { createCatalog } from '@hermes/provider-catalog';
import { createClient, getProviderProfile } from '@hermes/providers-all';
import { describe, expect, test, vi } from 'vitest';
import { LLAMA_KEY, LLAMA_URL, OLLAMA_URL } from './servers.js';

const LLAMA = { name: 'llama.cpp', baseUrl: `${LLAMA_URL}/v1`, apiKey: LLAMA_KEY, listed: 'tiny' };
const OLLAMA = { name: 'Ollama', baseUrl: `${OLLAMA_URL}/v1`, listed: 'tiny:latest' };
const API_MODES = ['chat_completions', 'anthropic_messages', 'codex_responses'];

const HELLO = 'Hello from a tiny model, 世界';
const ANSWERED = 'The tool has answered.';
const model = 'tiny';
const question = { role: 'user', content: 'What is the weather in Paris?' };
const city = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const tools = [{ type: 'function', function: { name: 'get_weather', description: 'The weather', parameters: city } }];

const clientOf = ({ baseUrl, apiKey }, options = {}) =>
  createClient({ provider: 'custom', baseUrl, apiKey, ...options });

/** Asks for the weather, and gives the history with the tool's answer. */
async function afterToolCall(result) {
  const { message, toolCalls, finishReason } = await result;
  expect(finishReason).toBe('tool_calls');
  expect(toolCalls).toMatchObject([{ name: 'get_weather', arguments: { city: 'Paris' } }]);
  return JSON.parse(
    JSON.stringify([question, message, { role: 'tool', tool_call_id: toolCalls[0].id, content: 'Sunny' }]),
  );
}

describe.each([LLAMA, OLLAMA])('$name', (server) => {
  test('lists its models', async () => {
    expect(await clientOf(server).listModels()).toEqual({
      models: expect.arrayContaining([{ id: server.listed }]),
      source: 'live',
    });
  });

  describe.each(API_MODES)('over %s', (apiMode) => {
    const client = clientOf(server, { apiMode });

    test('streams a reply', async () => {
      const stream = client.stream({ model, messages: [question] });
      const pieces = [];
      for await (const event of stream) if (event.type === 'text') pieces.push(event.text);
      expect(pieces.length).toBeGreaterThan(1);
      expect(pieces.join('')).toBe(HELLO);
      const result = await stream.result();
      expect(result).toMatchObject({
        text: HELLO,
        finishReason: 'stop',
        reasoning: server === LLAMA ? 'Let me think.' : '',
      });
      expect(result.usage.inputTokens).toBeGreaterThan(question.content.length);
      expect(result.usage.outputTokens).toBeGreaterThan(5);
    });

    test.each([
      ['whole', (request) => client.chat(request)],
      ['streamed', (request) => client.stream(request).result()],
    ])('completes a tool round trip, %s', async (_, send) => {
      const messages = await afterToolCall(send({ model, messages: [question], tools }));
      expect(await send({ model, messages, tools })).toMatchObject({
        text: ANSWERED,
        toolCalls: [],
        finishReason: 'stop',
      });
    });

    test.each([false, true])('runs a tool loop (stream: %s)', async (stream) => {
      const execute = vi.fn(() => 'Sunny');
      const running = client.run({ model, messages: [question], tools: [{ ...tools[0], execute }], stream });
      const { text, messages, steps, usage } = await (stream ? running.result() : running);
      expect(text).toBe(ANSWERED);
      expect(execute.mock.calls.map(([input]) => input)).toEqual([{ city: 'Paris' }]);
      expect(messages.map(({ role }) => role)).toEqual(['assistant', 'tool', 'assistant']);
      expect(usage.outputTokens).toBe(steps[0].usage.outputTokens + steps[1].usage.outputTokens);
    });
  });

  test('gives an object that fits a schema', async () => {
    const properties = { ...city.properties, days: { type: 'integer' } };
    const schema = { type: 'object', properties, required: ['city', 'days'], additionalProperties: false };
    const { object } = await clientOf(server).object({ model, messages: [question], schema });
    expect(object).toEqual({ city: 'ok', days: 1 });
  });

  test('embeds texts in the order given', async () => {
    const embed = async (input) => (await clientOf(server).embed({ model, input })).embeddings;
    const [[a], [b]] = [await embed(['aaa']), await embed(['bbb'])];
    expect(a).toHaveLength(320);
    expect(a).not.toEqual(b);
    expect(await embed(['bbb', 'aaa', 'bbb'])).toEqual([b, a, b]);
  });

  test('one tool loop goes from Chat Completions to Messages to Responses, and back', async () => {
    const [first, ...rest] = [...API_MODES, API_MODES[0]].map((apiMode) => clientOf(server, { apiMode }));
    const messages = await afterToolCall(first.chat({ model, messages: [question], tools }));
    for (const client of rest) {
      const result = await client.stream({ model, messages, tools }).result();
      // The model says this only when the tool's result reached it.
      expect(result).toMatchObject({ text: ANSWERED, finishReason: 'stop' });
      messages.push(result.message, { role: 'user', content: 'Again?' });
    }
  });
});

describe.each(API_MODES)('errors over %s', (apiMode) => {
  test.each([
    ['auth', 401, { ...LLAMA, apiKey: 'wrong-key' }, {}],
    ['context_overflow', 400, LLAMA, { messages: [{ role: 'user', content: 'x'.repeat(5000) }] }],
    ['model_not_found', 404, OLLAMA, { model: 'nope' }],
  ])('a real refusal is %s', async (kind, status, server, change) => {
    const client = clientOf(server, { apiMode });
    const request = { model, messages: [question], ...change };
    await expect(client.chat(request)).rejects.toMatchObject({ kind, status, retryable: false });
    await expect(client.stream(request).result()).rejects.toMatchObject({ kind, status });
  });
});

test('the catalogue gives the context size that llama.cpp runs with, and no price', async () => {
  const { models } = await clientOf(LLAMA).listModels({ details: true });
  const catalog = createCatalog();
  expect(await catalog.describe(await getProviderProfile('custom'), models, { baseUrl: LLAMA.baseUrl })).toEqual([
    { id: 'tiny', contextTokens: { value: 4096, source: 'live' } },
  ]);
});

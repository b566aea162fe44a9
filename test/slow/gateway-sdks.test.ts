// The vendors' own SDKs, unmodified, are the independent check of the gateway's dialects.
import { describe, expect, test } from 'vitest';
import { setUp, TOKEN } from '../../packages/gateway/test/setup.js';
import { importPeer } from '../real-servers/peers.js';

const [{ OpenAI }, { Anthropic }, { GoogleGenAI }, ai, { createOpenAI }] = await Promise.all(
  ['openai', '@anthropic-ai/sdk', '@google/genai', 'ai', '@ai-sdk/openai'].map(importPeer),
);

const SIGNATURE = 'c2lnbmVkIGJ5IHRoZSB1cHN0cmVhbQ==';
const CITIES = [{ city: 'Zürich 🏔' }, { city: '東京' }];
const CALLS = {
  reasoning: 'I need the weather.',
  signature: SIGNATURE,
  text: 'Let me look.',
  toolCalls: CITIES.map((input) => ({ name: 'weather', arguments: input })),
};
const ANSWER = { text: 'Both are sunny.', usage: { inputTokens: 30, outputTokens: 7, cacheReadTokens: 20 } };
const schema = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const ASK = { role: 'user', content: 'Weather?' };

/** Each does a tool round trip, and gives the calls' arguments, the final text and its tokens in and out. */
const CALLERS = {
  async 'OpenAI, Chat Completions'(url, model, stream) {
    const { completions } = new OpenAI({ baseURL: url, apiKey: TOKEN, maxRetries: 0 }).chat;
    const tools = [{ type: 'function', function: { name: 'weather', parameters: schema } }];
    const send = (messages) =>
      stream
        ? completions.stream({ model, messages, tools, stream_options: { include_usage: true } }).finalChatCompletion()
        : completions.create({ model, messages, tools });
    const [{ message }] = (await send([ASK])).choices;
    const results = message.tool_calls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'sunny' }));
    const { choices, usage } = await send([ASK, message, ...results]);
    const inputs = message.tool_calls.map((call) => JSON.parse(call.function.arguments));
    return [inputs, choices[0].message.content, usage.prompt_tokens, usage.completion_tokens];
  },

  async 'OpenAI, Responses'(url, model, stream) {
    const { responses } = new OpenAI({ baseURL: url, apiKey: TOKEN, maxRetries: 0 });
    const tools = [{ type: 'function', name: 'weather', parameters: schema }];
    const send = (input) =>
      stream ? responses.stream({ model, input, tools }).finalResponse() : responses.create({ model, input, tools });
    const { output } = await send([ASK]);
    const calls = output.filter(({ type }) => type === 'function_call');
    const results = calls.map(({ call_id }) => ({ type: 'function_call_output', call_id, output: 'sunny' }));
    const { output_text, usage } = await send([ASK, ...output, ...results]);
    return [calls.map((call) => JSON.parse(call.arguments)), output_text, usage.input_tokens, usage.output_tokens];
  },

  async Anthropic(url, model, stream) {
    const client = new Anthropic({ baseURL: new URL(url).origin, apiKey: TOKEN, maxRetries: 0 }).messages;
    const fields = { model, max_tokens: 2000, tools: [{ name: 'weather', input_schema: schema }] };
    const send = (messages) =>
      stream ? client.stream({ ...fields, messages }).finalMessage() : client.create({ ...fields, messages });
    const { content, stop_reason } = await send([ASK]);
    expect(stop_reason).toBe('tool_use');
    const calls = content.filter(({ type }) => type === 'tool_use');
    const results = calls.map(({ id }) => ({ type: 'tool_result', tool_use_id: id, content: 'sunny' }));
    const last = await send([ASK, { role: 'assistant', content }, { role: 'user', content: results }]);
    const { input_tokens, cache_read_input_tokens, output_tokens } = last.usage;
    return [
      calls.map(({ input }) => input),
      last.content[0].text,
      input_tokens + cache_read_input_tokens,
      output_tokens,
    ];
  },

  async Google(url, model, stream) {
    const google = new GoogleGenAI({ apiKey: TOKEN, httpOptions: { baseUrl: new URL(url).origin } });
    const tools = [{ functionDeclarations: [{ name: 'weather', parameters: schema }] }];
    const chat = google.chats.create({ model, config: { tools } });
    async function send(message) {
      const chunks = [];
      for await (const chunk of stream ? await chat.sendMessageStream({ message }) : [chat.sendMessage({ message })])
        chunks.push(chunk);
      return chunks;
    }
    const calls = (await send(ASK.content)).flatMap((chunk) => chunk.functionCalls ?? []);
    const last = await send(
      calls.map(({ id, name }) => ({ functionResponse: { id, name, response: { output: 'sunny' } } })),
    );
    const { promptTokenCount, candidatesTokenCount } = last.at(-1).usageMetadata;
    const text = last.map((chunk) => chunk.text ?? '').join('');
    return [calls.map(({ args }) => args), text, promptTokenCount, candidatesTokenCount];
  },

  async "the AI SDK's OpenAI provider"(url, model, stream, errors = []) {
    const inputs = [];
    const execute = (input) => inputs.push(input) && 'sunny';
    const result = await (stream ? ai.streamText : ai.generateText)({
      model: createOpenAI({ baseURL: url, apiKey: TOKEN })(model),
      prompt: ASK.content,
      tools: { weather: ai.tool({ inputSchema: ai.jsonSchema(schema), execute }) },
      stopWhen: ai.stepCountIs(2),
      maxRetries: 0,
      onError: ({ error }) => errors.push(error),
    });
    const { text, usage } = (await result.steps).at(-1);
    return [inputs, text, usage.inputTokens, usage.outputTokens];
  },
};

const MODELS = ['chat:deepseek-v4', 'responses:gpt-5.5', 'messages:claude-sonnet-4-5', 'gemini:gemini-3-pro'];

describe.each(Object.entries(CALLERS))('%s', (_, roundTrip) => {
  async function check(model, stream, pace = {}, serve = {}) {
    const { gateway, upstream } = await setUp([{ ...CALLS, ...pace }, ANSWER], {}, serve);
    expect(await roundTrip(gateway.url, model, stream)).toEqual([CITIES, ANSWER.text, 30, 7]);
    expect(upstream.requests).toHaveLength(2);
    const { rawBody } = upstream.requests[1];
    for (const kept of [SIGNATURE, 'look.', '東京']) expect(rawBody).toContain(kept);
    if (model.startsWith('chat')) expect(rawBody).toContain(CALLS.reasoning);
    expect(rawBody.match(/sunny/g)).toHaveLength(2);
    expect(rawBody).not.toMatch(/_hermes|aGVybWVzLTE6/);
  }

  test.each(MODELS)('completes a streamed tool round trip on %s', (model) => check(model, true));
  test.each(MODELS)('completes a whole tool round trip on %s', (model) => check(model, false));
  test.each(MODELS)('accepts keep-alives before and between the events of %s', (model) =>
    check(model, true, { delayMs: 60, intervalMs: 12 }, { keep_alive_seconds: 0.005 }),
  );

  test.each(MODELS)('throws when the stream of %s breaks', async (model) => {
    const { gateway } = await setUp({ ...CALLS, fault: 'error', at: 'end', error: 'The upstream broke.' });
    const reported = [];
    await roundTrip(gateway.url, model, true, reported).catch((error) => reported.push(error));
    expect(reported[0]?.message).toContain('The upstream broke.');
  });

  test('gets the status and the words of an error', async () => {
    const { gateway } = await setUp({ status: 403, error: 'Not in your region.' });
    const error = await roundTrip(gateway.url, 'chat:m', false).catch((thrown) => thrown);
    expect([error.status ?? error.statusCode, error.message]).toEqual([
      403,
      expect.stringContaining('Not in your region.'),
    ]);
  });
});

test('each SDK counts tokens and lists models', async () => {
  const { gateway } = await setUp(undefined, {}, { models: ['chat:m'] });
  const { origin } = new URL(gateway.url);
  const model = 'chat:m';
  const openAi = new OpenAI({ baseURL: gateway.url, apiKey: TOKEN });
  const anthropic = new Anthropic({ baseURL: origin, apiKey: TOKEN });
  const google = new GoogleGenAI({ apiKey: TOKEN, httpOptions: { baseUrl: origin } });
  const content = 'word '.repeat(400);
  const counts = [
    (await openAi.responses.inputTokens.count({ model, input: content })).input_tokens,
    (await anthropic.messages.countTokens({ model, messages: [{ role: 'user', content }] })).input_tokens,
    (await google.models.countTokens({ model, contents: content })).totalTokens,
  ];
  expect(counts[0]).toBeGreaterThan(300);
  expect(counts).toEqual(Array(3).fill(counts[0]));
  expect((await anthropic.models.list()).data).toMatchObject([{ type: 'model', id: model }]);
  expect((await google.models.list()).page).toMatchObject([{ name: `models/${model}` }]);
});

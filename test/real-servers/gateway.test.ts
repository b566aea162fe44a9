import { serveGateway, usableModels } from '@hermes/provider-gateway';
import { createClient, createRegistry } from '@hermes/providers-all';
import { afterAll, describe, expect, test } from 'vitest';
import { importPeer } from './peers.js';
import { LLAMA_KEY, LLAMA_URL, OLLAMA_URL } from './servers.js';

const { OpenAI } = await importPeer('openai');

const registry = createRegistry();
const llama = { baseUrl: `${LLAMA_URL}/v1`, envVars: ['LLAMA_KEY'] };
const apiMode = 'anthropic_messages';
registry.register({ name: 'llama', ...llama, apiMode });
registry.register({ name: 'llama-chat', ...llama });
registry.register({ name: 'wrong-key', ...llama, apiMode, envVars: ['WRONG_KEY'] });
registry.register({ name: 'ollama', baseUrl: `${OLLAMA_URL}/v1`, apiMode });

const options = { registry, env: { LLAMA_KEY, WRONG_KEY: 'not-the-key' } };
const client = createClient(options);
const gateway = await serveGateway({ client, port: 0, models: () => usableModels(client, options) });
afterAll(gateway.close);
const openai = new OpenAI({ baseURL: gateway.url, apiKey: gateway.token });

const HELLO = 'Hello from a tiny model, 世界';
const ANSWERED = 'The tool has answered.';
const messages = [{ role: 'user', content: 'What is the weather in Paris?' }];
const parameters = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
const weather = { name: 'get_weather', description: 'The weather', parameters };
const tools = [{ type: 'function', function: weather }];

describe.each(['llama:tiny', 'ollama:tiny'])('the openai SDK, to %s over Messages,', (model) => {
  test('gets a whole reply', async () => {
    const { choices, usage } = await openai.chat.completions.create({ model, messages });
    expect(choices).toMatchObject([{ message: { content: HELLO }, finish_reason: 'stop' }]);
    expect(usage.completion_tokens).toBeGreaterThan(0);
  });

  test('streams a reply and its usage', async () => {
    const pieces = [];
    const stream = openai.chat.completions.stream({ model, messages, stream_options: { include_usage: true } });
    const { choices, usage } = await stream.on('content', (piece) => pieces.push(piece)).finalChatCompletion();
    expect(pieces.length).toBeGreaterThan(1);
    expect(choices[0].message.content).toBe(HELLO);
    expect(usage.prompt_tokens).toBeGreaterThan(0);
  });

  test('continues from the message that it accumulated', async () => {
    const message = await openai.chat.completions.stream({ model, messages, tools }).finalMessage();
    const [call] = message.tool_calls;
    expect([call.function.name, JSON.parse(call.function.arguments)]).toEqual(['get_weather', { city: 'Paris' }]);
    const history = [...messages, message, { role: 'tool', tool_call_id: call.id, content: 'Sunny' }];
    expect(await openai.chat.completions.stream({ model, messages: history, tools }).finalContent()).toBe(ANSWERED);
  });

  test.each([false, true])('runs its own tool loop (stream: %s)', async (stream) => {
    const asked = [];
    const runnable = { ...weather, parse: JSON.parse, function: ({ city }) => asked.push(city) };
    const request = { model, messages, stream, tools: [{ type: 'function', function: runnable }] };
    expect(await openai.chat.completions.runTools(request).finalContent()).toBe(ANSWERED);
    expect(asked).toEqual(['Paris']);
  });
});

test.each([false, true])('the openai SDK throws its own errors (stream: %s)', async (stream) => {
  const long = [{ role: 'user', content: 'x'.repeat(5000) }];
  const failure = (request, sdk = openai) =>
    sdk.chat.completions.create({ messages, stream, ...request }).catch((e) => e);
  const overflow = await failure({ model: 'llama:tiny', messages: long });
  expect([overflow.constructor, overflow.code]).toEqual([OpenAI.BadRequestError, 'context_length_exceeded']);
  expect(await failure({ model: 'ollama:nope' })).toBeInstanceOf(OpenAI.NotFoundError);
  expect(await failure({ model: 'wrong-key:tiny' })).toBeInstanceOf(OpenAI.AuthenticationError);
  const stranger = openai.withOptions({ apiKey: 'not-the-token' });
  expect(await failure({ model: 'llama:tiny' }, stranger)).toBeInstanceOf(OpenAI.AuthenticationError);
});

test('the openai SDK decodes the same embeddings that the client gets', async () => {
  const request = { model: 'llama-chat:tiny', input: ['one', 'two'] };
  const { data } = await openai.embeddings.create(request);
  const { embeddings } = await client.embed(request);
  expect(data.map(({ embedding }) => [...embedding])).toEqual(
    embeddings.map((vector) => vector.map((value) => expect.closeTo(value, 4))),
  );
});

test('the openai SDK lists the models', async () => {
  const { data } = await openai.models.list();
  expect(data.map(({ id }) => id)).toEqual(expect.arrayContaining(['llama:tiny', 'ollama:tiny:latest']));
});

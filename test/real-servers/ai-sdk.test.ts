import { createHermes } from '@hermes/provider-ai-sdk';
import { startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import '@hermes/providers-all';
import { importPeer } from './peers.js';
import { LLAMA_KEY, LLAMA_URL, OLLAMA_URL } from './servers.js';

const [ai, { z }] = await Promise.all([importPeer('ai'), importPeer('zod')]);
const { generateText, streamText, Output, stepCountIs, tool } = ai;
globalThis.AI_SDK_LOG_WARNINGS = false;

const LLAMA = { name: 'llama.cpp', baseUrl: `${LLAMA_URL}/v1`, apiKey: LLAMA_KEY };
const OLLAMA = { name: 'Ollama', baseUrl: `${OLLAMA_URL}/v1` };
const prompt = 'What is the weather in Paris?';
const hermesFor = ({ baseUrl, apiKey }, options = {}) =>
  createHermes({ provider: 'custom', baseUrl, apiKey, ...options });

function weather(inputSchema = z.object({ city: z.string() })) {
  const execute = vi.fn(async () => ({ sky: 'clear' }));
  return { execute, tools: { get_weather: tool({ description: 'The weather', inputSchema, execute }) } };
}

describe.each([LLAMA, OLLAMA])('the AI SDK on $name', (server) => {
  describe.each(['chat_completions', 'anthropic_messages', 'codex_responses'])('over %s', (apiMode) => {
    const model = hermesFor(server, { apiMode })('tiny');

    test('generates text, with reasoning and usage', async () => {
      const { text, reasoningText, usage } = await generateText({ model, prompt });
      expect(text).toBe('Hello from a tiny model, 世界');
      expect(reasoningText).toBe(server === LLAMA ? 'Let me think.' : undefined);
      expect(usage.outputTokens).toBeGreaterThan(0);
    });

    test('streams a tool loop of two steps', async () => {
      const { execute, tools } = weather();
      const result = streamText({ model, prompt, tools, stopWhen: stepCountIs(4) });
      const pieces = [];
      for await (const piece of result.textStream) pieces.push(piece);
      expect(pieces.join('')).toBe('The tool has answered.');
      expect(execute.mock.calls.map(([input]) => input)).toEqual([{ city: 'Paris' }]);
      expect((await result.steps).map(({ finishReason }) => finishReason)).toEqual(['tool-calls', 'stop']);
    });
  });

  test.each([generateText, streamText])('gets structured output from $name', async (generate) => {
    const output = Output.object({ schema: z.object({ city: z.string(), sunny: z.boolean() }) });
    const result = await generate({ model: hermesFor(server)('tiny'), prompt, output });
    expect(await result.output).toEqual({ city: 'ok', sunny: true });
  });

  test('embeds', async () => {
    const { embeddings } = await ai.embedMany({ model: hermesFor(server).embeddingModel('tiny'), values: ['a', 'b'] });
    expect(embeddings.map(({ length }) => length)).toEqual([320, 320]);
  });
});

test('the AI SDK knows a refused key as its own error', async () => {
  const error = await generateText({ model: hermesFor({ ...LLAMA, apiKey: 'wrong-key' })('tiny'), prompt }).catch(
    (e) => e,
  );
  expect([ai.APICallError.isInstance(error), error.statusCode]).toEqual([true, 401]);
});

// The tiny model signs nothing and never fails, so these use a scripted server.
describe.each([generateText, streamText])('$name', (generate) => {
  async function scripted(script, options = {}) {
    const server = await startServer(script);
    onTestFinished(server.close);
    const hermes = hermesFor({ baseUrl: server.url }, { apiMode: 'anthropic_messages', ...options });
    return { server, model: hermes('claude-sonnet-4-5') };
  }

  test('carries signatures through a tool loop and into the next turn', async () => {
    const toolCalls = [{ name: 'get_weather', arguments: { city: 'Paris' } }];
    const { server, model } = await scripted([
      { reasoning: 'Look it up.', signature: 'first-signature', toolCalls },
      { reasoning: 'Say so.', signature: 'second-signature', text: 'Clear.' },
    ]);
    const common = { model, tools: weather().tools, reasoning: 'high', stopWhen: stepCountIs(4) };
    const said = await (await generate({ ...common, prompt })).responseMessages;
    const messages = [
      { role: 'user', content: prompt },
      ...JSON.parse(JSON.stringify(said)),
      { role: 'user', content: 'More' },
    ];
    await (await generate({ ...common, messages })).text;
    expect(server.requests.map(({ rawBody }) => rawBody.match(/\w+-signature/g))).toEqual([
      null,
      ['first-signature'],
      ['first-signature', 'second-signature'],
    ]);
    expect(server.requests[1].body.thinking.type).toBe('enabled');
  });

  test('never runs a call that was cut off', async () => {
    const { model } = await scripted({ toolCalls: [{ name: 'get_weather', arguments: '' }], finishReason: 'length' });
    const { execute, tools } = weather(z.object({}));
    expect(await (await generate({ model, prompt, tools })).finishReason).toBe('length');
    expect(execute).not.toHaveBeenCalled();
  });

  test("adds no retries to the client's", async () => {
    const { server, model } = await scripted({ status: 503, headers: { 'retry-after': '0' } });
    await expect(async () => (await generate({ model, prompt, onError() {} })).text).rejects.toThrow();
    expect(server.requests).toHaveLength(3);
  });

  test("sends a user's image and a tool's, and reports a warning", async () => {
    const { server, model } = await scripted([{ toolCalls: [{ name: 'look' }] }, 'Seen.']);
    const image = { type: 'file', mediaType: 'image/png', data: { type: 'data', data: Uint8Array.of(1, 2, 3) } };
    const toModelOutput = () => ({ type: 'content', value: [image] });
    const tools = { look: tool({ inputSchema: z.object({}), execute: () => 1, toModelOutput }) };
    const messages = [{ role: 'user', content: [image] }];
    const result = await generate({ model, messages, tools, seed: 1, stopWhen: stepCountIs(2) });
    expect(await result.warnings).toContainEqual(expect.objectContaining({ type: 'unsupported', feature: 'seed' }));
    expect(server.requests[1].rawBody.match(/"media_type":"image\/png","data":"AQID"/g)).toHaveLength(2);
  });
});

test("the SDK's functions rerank, draw, speak and transcribe", async () => {
  const server = await startServer([], { transcript: 'Hi' });
  onTestFinished(() => server.close());
  const hermes = hermesFor({ baseUrl: server.url });
  const ranked = await ai.rerank({ model: hermes.rerankingModel('m'), query: 'rain', documents: ['sun', 'rain'] });
  expect(ranked.rerankedDocuments).toEqual(['rain', 'sun']);
  const model = hermes.imageModel('m');
  const { image } = await ai.generateImage({ model, prompt: 'Otter' });
  const edited = await ai.generateImage({ model, prompt: { text: 'Add a hat', images: [image.uint8Array] }, n: 2 });
  expect(edited.images.map(({ mediaType }) => mediaType)).toEqual(['image/png', 'image/png']);
  const { audio } = await ai.generateSpeech({ model: hermes.speechModel('m'), text: 'Hi' });
  expect((await ai.transcribe({ model: hermes.transcriptionModel('m'), audio: audio.uint8Array })).text).toBe('Hi');
});

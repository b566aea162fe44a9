import { hermes as byDefault, createHermes } from '@hermes/provider-ai-sdk';
import { createClient } from '@hermes/provider-client';
import { registerProvider } from '@hermes/provider-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { call, prompt, setUp, tools } from './setup.js';

const file = (data, mediaType, filename?) => ({ type: 'file', data, mediaType, filename });
const afterTool = (output) => [
  ...prompt,
  { role: 'assistant', content: [{ type: 'tool-call', toolCallId: 'c', toolName: 'ls', input: {} }] },
  { role: 'tool', content: [{ type: 'tool-result', toolCallId: 'c', toolName: 'ls', output }] },
];

test('finds a registered profile by name, and takes a ready client', async () => {
  const { server } = await setUp('Hello');
  registerProvider({ name: 'acme', baseUrl: server.url });
  const own = createHermes(createClient({ provider: 'acme' }));
  for (const model of [byDefault('acme:m'), own.languageModel('m')])
    expect((await call(model, false)).content).toEqual([{ type: 'text', text: 'Hello' }]);
});

test('sends each setting, the tools and the provider options', async () => {
  const { hermes, server } = await setUp();
  await call(hermes('chat:m'), false, {
    prompt: [{ role: 'system', content: 'Be brief.' }, ...prompt],
    ...{ maxOutputTokens: 9, temperature: 0, topP: 0.5, topK: 4, seed: 1, stopSequences: ['.'] },
    ...{ presencePenalty: 0.1, frequencyPenalty: 0.2, tools, toolChoice: { type: 'tool', toolName: 'ls' } },
    providerOptions: { hermes: { user: 'u', extra_body: { top_a: 1 } }, other: { ignored: true } },
  });
  expect(server.requests[0].body).toEqual({
    model: 'm',
    messages: [
      { role: 'system', content: 'Be brief.' },
      { role: 'user', content: 'Hi' },
    ],
    ...{ max_tokens: 9, temperature: 0, top_p: 0.5, top_k: 4, seed: 1, stop: ['.'], user: 'u', top_a: 1 },
    ...{ presence_penalty: 0.1, frequency_penalty: 0.2, tool_choice: { type: 'function', function: { name: 'ls' } } },
    tools: [{ type: 'function', function: { name: 'ls', parameters: expect.objectContaining({ type: 'object' }) } }],
  });
});

test("the SDK's reasoning setting applies unless the provider options have their own", async () => {
  const { hermes, server } = await setUp();
  const own = { reasoning: 'high', providerOptions: { hermes: { reasoning: { effort: 'low' } } } };
  for (const options of [{ reasoning: 'high' }, own, { reasoning: 'provider-default' }])
    await call(hermes('responses:gpt-5'), false, options);
  expect(server.requests.map(({ body }) => body.reasoning?.effort)).toEqual(['high', 'low', undefined]);
});

test('sends images, documents and sound, and a text file as text', async () => {
  const { hermes, server } = await setUp();
  const content = [
    file(Uint8Array.of(1, 2, 3), 'image/png'),
    file(new URL('https://img.example/a.png'), 'image/*'),
    file('AQID', 'application/pdf'),
    file('AQID', 'audio/mpeg'),
    file(Buffer.from('\uFEFFcafé').toString('base64'), 'text/plain'),
    file({ type: 'text', text: 'inline' }, 'text/plain'),
    file({ type: 'reference', reference: { openai: 'file-1' } }, 'application/pdf'),
  ];
  await call(hermes('chat:m'), false, { prompt: [{ role: 'user', content }] });
  expect(server.requests[0].body.messages[0].content).toEqual([
    { type: 'image_url', image_url: { url: 'data:image/png;base64,AQID' } },
    { type: 'image_url', image_url: { url: 'https://img.example/a.png' } },
    { type: 'file', file: { file_data: 'data:application/pdf;base64,AQID', filename: 'file.pdf' } },
    { type: 'input_audio', input_audio: { data: 'AQID', format: 'mp3' } },
    { type: 'text', text: 'café' },
    { type: 'text', text: 'inline' },
    { type: 'file', file: { file_id: 'file-1' } },
  ]);
});

test('bytes of any length arrive unchanged', async () => {
  const { hermes, server } = await setUp();
  const holds = fc.asyncProperty(fc.uint8Array({ minLength: 1, maxLength: 40_000, size: 'max' }), async (bytes) => {
    await call(hermes('messages:m'), false, { prompt: [{ role: 'user', content: [file(bytes, 'image/png')] }] });
    expect(server.requests.at(-1).body.messages[0].content[0].source.data).toBe(Buffer.from(bytes).toString('base64'));
  });
  await fc.assert(holds, { seed: 1, numRuns: 10 });
});

test.each([
  [{ type: 'json', value: { a: 1 } }, '{"a":1}'],
  [{ type: 'error-text', value: 'Failed' }, 'Failed'],
  [{ type: 'execution-denied', reason: 'Too risky.' }, 'The user did not allow this tool to run. Too risky.'],
  [{ type: 'content', value: [file({ type: 'text', text: 'inline' }, 'text/plain')] }, 'inline'],
])('the tool result %j reaches the model', async (output, content) => {
  const { hermes, server } = await setUp();
  await call(hermes('chat:m'), false, { prompt: afterTool(output), tools });
  expect(server.requests[0].body.messages[2]).toEqual({ role: 'tool', tool_call_id: 'c', content });
});

test("a tool's image goes where the protocol reads it", async () => {
  const { hermes, server } = await setUp();
  const value = [{ type: 'file-data', data: 'AQID', mediaType: 'image/png' }];
  await call(hermes('messages:m'), false, { prompt: afterTool({ type: 'content', value }), tools });
  expect(server.requests[0].body.messages[2].content[0].content).toMatchObject([
    { type: 'image', source: { media_type: 'image/png', data: 'AQID' } },
  ]);
});

test.each([false, true])('warns of what was dropped or changed, and of nothing else (stream: %s)', async (stream) => {
  const { hermes, server } = await setUp();
  const model = hermes('messages:m');
  const plain = { headers: { 'user-agent': 'ai' }, toolChoice: { type: 'auto' } };
  expect((await call(model, stream, plain)).warnings).toEqual([]);
  const search = { type: 'provider', id: 'x.search', name: 'search', args: {} };
  const { warnings } = await call(model, stream, { seed: 1, temperature: 2, headers: { a: 'b' }, tools: [search] });
  expect(warnings.map(({ type, feature }) => `${type} ${feature}`)).toEqual([
    'unsupported the provider tool x.search',
    'unsupported seed',
    'compatibility temperature',
  ]);
  expect(server.requests.map(({ headers }) => headers.a)).toEqual([undefined, 'b']);
  expect(server.requests[0].headers['user-agent']).toMatch(/^hermes/);
});

test('embeds in input order', async () => {
  const { hermes } = await setUp();
  const model = hermes.embeddingModel('chat:e');
  const { embeddings, usage } = await model.doEmbed({ values: ['a', 'b'], dimensions: 3 });
  const alone = await model.doEmbed({ values: ['b'], providerOptions: { hermes: { dimensions: 3 } } });
  expect([embeddings[1], usage]).toEqual([alone.embeddings[0], { tokens: 2 }]);
  expect(embeddings[0]).toHaveLength(3);
  expect((await model.doEmbed({ values: [] })).embeddings).toEqual([]);
});

test.each([
  ['error-text', true],
  ['error-json', true],
  ['text', undefined],
])("tells a protocol that can mark a tool's failure about %s", async (type, failed) => {
  const { hermes, server } = await setUp();
  await call(hermes('messages:m'), false, { prompt: afterTool({ type, value: 'No such file' }), tools });
  expect(server.requests[0].body.messages[2].content[0].is_error).toBe(failed);
});

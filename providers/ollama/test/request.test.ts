import { expect, test } from 'vitest';
import { dryRun, HI, TOOL_LOOP } from '../../../test/support/profile.js';
import ollama from '../src/index.js';

const tool = (name, parameters = { type: 'object', properties: {} }) => ({
  type: 'function',
  function: { name, parameters },
});
const image = (url) => ({
  role: 'user',
  content: [
    { type: 'text', text: 'What is it?' },
    { type: 'image_url', image_url: { url } },
  ],
});

test('by default, goes to the usual address and forbids cutting the prompt', async () => {
  const { url, body, adjustments } = await dryRun(ollama, 'qwen3');
  expect(url).toBe('http://localhost:11434/api/chat');
  expect(body).toEqual({ model: 'qwen3', messages: HI, stream: false, truncate: false, shift: false });
  expect(adjustments).toEqual([]);
});

test.each([
  ['http://gpu:11434', 'http://gpu:11434'],
  ['http://gpu:11434/v1/', 'http://gpu:11434'],
  ['http://gpu:11434/api', 'http://gpu:11434'],
  ['https://llm.example/ollama/v1', 'https://llm.example/ollama'],
])('takes the address %s from the option or from either variable', async (given, root) => {
  for (const options of [{ baseUrl: given }, { env: { OLLAMA_HOST: given } }, { env: { CUSTOM_BASE_URL: given } }])
    expect((await dryRun(ollama, 'm', {}, options)).url).toBe(`${root}/api/chat`);
});

test("prefers its own variable, and reads neither of Ollama Cloud's", async () => {
  const env = {
    OLLAMA_HOST: 'http://a:1',
    CUSTOM_BASE_URL: 'http://b:2',
    OLLAMA_BASE_URL: 'http://c:3',
    OLLAMA_API_KEY: 'cloud-key',
  };
  const { url, headers } = await dryRun(ollama, 'm', {}, { env });
  expect(url).toBe('http://a:1/api/chat');
  expect(headers).not.toHaveProperty('authorization');
});

test('speaks Chat Completions under /v1 when told to', async () => {
  const options = { baseUrl: 'http://gpu:11434', apiMode: 'chat_completions' };
  expect((await dryRun(ollama, 'm', {}, options)).url).toBe('http://gpu:11434/v1/chat/completions');
});

test('puts settings where Ollama reads them, and lists those that it has no place for', async () => {
  const request = {
    temperature: 0,
    stop: 'x',
    max_tokens: 9,
    seed: 1,
    user: 'u',
    response_format: { type: 'json_object' },
  };
  const { body, adjustments } = await dryRun(ollama, 'm', request, { providerOptions: { ollamaNumCtx: 8192 } });
  expect(body.options).toEqual({ num_ctx: 8192, num_predict: 9, stop: ['x'], temperature: 0, seed: 1 });
  expect(body.format).toBe('json');
  expect(adjustments).toMatchObject([{ path: 'user', action: 'dropped' }]);
});

test('refuses a context size that is not a number', async () => {
  await expect(dryRun(ollama, 'm', {}, { providerOptions: { ollamaNumCtx: '32k' } })).rejects.toMatchObject({
    kind: 'config',
  });
});

test.each([
  [{ enabled: false }, false],
  [{ enabled: true }, true],
  [{ effort: 'minimal' }, 'low'],
  [{ effort: 'high' }, 'high'],
])('reasoning %j becomes think: %j', async (reasoning, think) => {
  expect((await dryRun(ollama, 'm', { reasoning })).body.think).toBe(think);
});

test('sends a tool loop back with its thinking, arguments as objects and named results', async () => {
  const messages = TOOL_LOOP.map((one) => (one.role === 'assistant' ? { ...one, reasoning_content: 'List it.' } : one));
  expect((await dryRun(ollama, 'm', { messages })).body.messages.slice(1)).toEqual([
    {
      role: 'assistant',
      content: '',
      thinking: 'List it.',
      tool_calls: [{ id: 'call_1', function: { index: 0, name: 'ls', arguments: {} } }],
    },
    { role: 'tool', tool_call_id: 'call_1', tool_name: 'ls', content: 'a.txt' },
  ]);
  expect((await dryRun(ollama, 'm', { messages: TOOL_LOOP })).body.messages[1]).not.toHaveProperty('thinking');
});

test('sends an image as data, refuses a new link, and notes an old one', async () => {
  const { body } = await dryRun(ollama, 'm', { messages: [image('data:image/png;base64,AAAA')] });
  expect(body.messages).toEqual([{ role: 'user', content: 'What is it?', images: ['AAAA'] }]);
  const link = image('https://example.com/a.png');
  await expect(dryRun(ollama, 'm', { messages: [link] })).rejects.toThrow(/messages\[0\]\.content\[1\].*base64/);
  const later = await dryRun(ollama, 'm', { messages: [link, { role: 'assistant', content: 'A cat.' }, ...HI] });
  expect(later.body.messages[0].content).toContain('[image not shown]');
  expect(later.adjustments).toMatchObject([{ path: 'messages[0].content[1]' }]);
});

test.each([
  ['auto', ['a', 'b'], 0],
  ['none', undefined, 1],
  ['required', ['a', 'b'], 1],
  [{ type: 'function', function: { name: 'b' } }, ['b'], 1],
])('tool_choice %j offers %j', async (tool_choice, names, noted) => {
  const { body, adjustments } = await dryRun(ollama, 'm', { tools: [tool('a'), tool('b')], tool_choice });
  expect(body.tools?.map((one) => one.function.name)).toEqual(names);
  expect(adjustments).toHaveLength(noted);
});

test('writes out the references and keywords that Ollama would hide from the model', async () => {
  const node = { type: 'object', properties: { next: { $ref: '#/$defs/Node' } } };
  const properties = { head: { $ref: '#/$defs/Node' }, kind: { oneOf: [{ const: 'a' }] }, anything: true };
  const { body } = await dryRun(ollama, 'm', {
    tools: [tool('f', { type: 'object', properties, $defs: { Node: node } })],
  });
  expect(body.tools[0].function.parameters).toEqual({
    type: 'object',
    properties: { head: node, kind: { anyOf: [{ enum: ['a'] }] }, anything: {} },
    $defs: { Node: node },
  });
});

test('definitions that double at each level stay small', async () => {
  const level = (n) => ({
    type: 'object',
    properties: { a: { $ref: `#/$defs/L${n + 1}` }, b: { $ref: `#/$defs/L${n + 1}` } },
  });
  const $defs = Object.fromEntries(Array.from({ length: 40 }, (_, n) => [`L${n}`, level(n)]));
  const { body } = await dryRun(ollama, 'm', { tools: [tool('f', { ...level(-1), $defs })] });
  expect(JSON.stringify(body).length).toBeLessThan(50_000);
});

test.each([
  ['gpu', 'gpu:11434'],
  ['gpu:80', 'gpu'],
  [' 10.0.0.5:8080 ', '10.0.0.5:8080'],
  ['0.0.0.0', '127.0.0.1:11434'],
  [':11500', '127.0.0.1:11500'],
  ['[::]:11500', '127.0.0.1:11500'],
  ['[::1]', '[::1]:11434'],
  ['::1', '[::1]:11434'],
  ['::', '127.0.0.1:11434'],
  ['"0.0.0.0:11500" ', '127.0.0.1:11500'],
  ["'http://gpu:8080'", 'gpu:8080'],
  ['""', 'localhost:11434'],
  ['', 'localhost:11434'],
])('OLLAMA_HOST=%j means %s', async (OLLAMA_HOST, host) => {
  expect((await dryRun(ollama, 'm', {}, { env: { OLLAMA_HOST } })).url).toBe(`http://${host}/api/chat`);
});

test('options in extra_body join the other settings', async () => {
  const { body } = await dryRun(ollama, 'm', { max_tokens: 9, extra_body: { options: { num_gpu: 1 } } });
  expect(body.options).toEqual({ num_predict: 9, num_gpu: 1 });
});

test('DeepSeek R1, which always thinks elsewhere, can be told not to', async () => {
  expect((await dryRun(ollama, 'deepseek-r1:8b', { reasoning: { enabled: false } })).body.think).toBe(false);
});

test('an address that cannot be read is refused by the name of its variable', async () => {
  await expect(dryRun(ollama, 'm', {}, { env: { OLLAMA_HOST: 'my gpu' } })).rejects.toThrow('from OLLAMA_HOST');
});

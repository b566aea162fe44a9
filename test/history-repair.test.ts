import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { answer, call, calling, image, text, tool, user } from './support/messages.js';

const CLAUDE = 'anthropic:claude-sonnet-4-5';
const GEMINI = 'gemini:gemini-3-flash-preview';
const BEDROCK = 'bedrock:us.anthropic.claude-sonnet-4-5';
const TRANSLATED = [CLAUDE, 'openai:gpt-5.5', GEMINI, BEDROCK];

const built = (model, messages, fields = {}) => createClient().buildRequest({ model, messages, ...fields });
const paths = async (...args) => (await built(...args)).adjustments.map(({ path }) => path);
const wire = async (...args) => JSON.stringify((await built(...args)).body);
const tools = [tool('ls')];

describe("paths point into the caller's request", () => {
  const unanswered = [{ role: 'system', content: 'Be brief.' }, user('Hi'), calling(call('a'), call('b'))];

  test.each([...TRANSLATED, 'mistral:mistral-large-latest'])('after stubs are added, on %s', async (model) => {
    const found = await paths(model, [...unanswered, { ...user('cut \ud83d'), name: 'Ann' }], { tools });
    expect(found).toEqual(expect.arrayContaining(['messages[3].name', 'messages[3].content']));
    expect(found.filter((path) => /\[[4-9]\]|^(input|contents)/.test(path))).toEqual([]);
  });

  test('after media has moved', async () => {
    const history = [...unanswered, user('Wait'), answer('b', [image]), { role: 'assistant', content: '' }, user('Go')];
    expect((await paths('xiaomi:mimo-v2.5', history)).filter((path) => path.endsWith('].content')).sort()).toEqual([
      'messages[4].content',
      'messages[5].content',
    ]);
  });

  test.each([CLAUDE, 'openai:gpt-5.5'])('in a refusal, on %s', async (model) => {
    const history = [...unanswered, { role: 'assistant', content: [image] }, user('Go')];
    await expect(built(model, history)).rejects.toThrow('messages[3].content[0] is media');
  });
});

test("a reply saved from OpenAI's SDK goes to a strict host without the SDK's fields", async () => {
  const extras = { refusal: null, annotations: [], parsed: null, audio: null, function_call: null };
  const parsed = { ...call('a'), function: { ...call('a').function, parsed_arguments: {} } };
  const refusal = { role: 'assistant', content: null, ...extras, refusal: 'No.' };
  const history = [user('Hi'), { ...calling(parsed), ...extras }, answer('a'), refusal, user('Please')];
  const { messages } = (await built('groq:llama-3.3-70b-versatile', history)).body;
  expect([messages[1], messages[3]]).toEqual([calling(call('a')), { role: 'assistant', content: 'No.' }]);
});

test.each(TRANSLATED)('%s refuses a tool choice that it has no form for', async (model) => {
  const tool_choice = { type: 'allowed_tools', allowed_tools: { mode: 'auto', tools } };
  await expect(built(model, [user('Hi')], { tools, tool_choice })).rejects.toThrow('tool_choice.type');
});

test.each([CLAUDE, 'openai:gpt-5.5', 'openrouter:openai/gpt-4o'])('%s gets a legal name for a call', async (model) => {
  const history = [user('Hi'), calling(call('a', 'multi_tool_use.parallel')), answer('a')];
  expect(await wire(model, history)).toContain('"multi_tool_use_parallel"');
});

test.each([...TRANSLATED, 'groq:llama-3.3-70b-versatile'])("%s does not get a tool's null fields", async (model) => {
  const bare = { type: 'function', function: { name: 'ls', description: null, parameters: null } };
  expect(await wire(model, [user('Hi')], { tools: [bare] })).not.toContain('null');
});

test('what a protocol has no place for is listed', async () => {
  const response_format = { type: 'json_schema', json_schema: { name: 'n', description: 'A city', schema: {} } };
  const fields = {
    response_format,
    stop: ['\n', 'END'],
    tools: [{ ...tool('ls'), cache_control: { type: 'ephemeral' } }],
  };
  const description = 'response_format.json_schema.description';
  expect(await paths(GEMINI, [user('Hi')], fields)).toEqual(
    expect.arrayContaining([description, 'tools[0].cache_control']),
  );
  expect(await paths(CLAUDE, [user('Hi')], fields)).toEqual(expect.arrayContaining([description, 'stop']));
  expect(await wire(CLAUDE, [user('Hi')], fields)).toContain('"stop_sequences":["END"]');
});

test('a cache marker that cannot be sent does not turn caching off', async () => {
  const marked = { ...user('Hi'), cache_control: { type: 'ephemeral' } };
  expect(await wire(CLAUDE, [marked], { session_id: 's' })).toContain('cache_control');
});

test.each([
  ['openai', 'codex_responses', 'gpt-5.5', 'gpt-5', 'gpt-4.1'],
  ['bedrock', 'bedrock_converse', 'us.amazon.nova-2-lite-v1:0', 'us.amazon.nova-2-lite-v1:0', 'meta.llama3-70b'],
])('on %s, reasoning goes only to a model that can read it', async (provider, apiMode, model, kin, stranger) => {
  const steps = [{ type: 'native', data: { opaque: 'SIGNED' } }];
  const reply = { role: 'assistant', content: '4', _hermes: { v: 1, provider, apiMode, model, steps } };
  const history = [user('2+2?'), reply, user('More')];
  expect(await wire(`${provider}:${kin}`, history)).toContain('SIGNED');
  expect(await wire(`${provider}:${stranger}`, history)).not.toContain('SIGNED');
});

test('Kimi gets a root anyOf as one object', async () => {
  const schema = { anyOf: [{ properties: { a: { type: 'string' } } }, { properties: { b: { type: 'number' } } }] };
  const { body } = await built('kimi:kimi-k2.6', [user('Hi')], { tools: [tool('f', schema)] });
  const properties = { a: { type: 'string' }, b: { type: 'number' } };
  expect(body.tools[0].function.parameters).toEqual({ type: 'object', properties, required: [] });
});

describe('large and odd input', () => {
  test('an endless chain of references is refused with its path', async () => {
    const links = Array.from({ length: 10_000 }, (_, i) => [i, { $ref: `#/$defs/${i + 1}` }]);
    const chain = tool('f', { $ref: '#/$defs/0', $defs: Object.fromEntries(links) });
    await expect(built(CLAUDE, [user('Hi')], { tools: [...tools, chain] })).rejects.toThrow(
      'tools[1].function.parameters',
    );
  });

  test('a deeply nested tool result reaches Gemini as text', async () => {
    const output = `${'{"a":'.repeat(1000)}1${'}'.repeat(1000)}`;
    const { body } = await built(GEMINI, [user('Hi'), calling(call('a')), answer('a', output)]);
    expect(body.contents[2].parts[0].functionResponse.response).toEqual({ output });
  });

  test('a list of parts may be longer than an argument list', async () => {
    const { body } = await built(GEMINI, [{ role: 'system', content: Array(200_000).fill(text('x')) }, user('Hi')]);
    expect(body.systemInstruction.parts).toHaveLength(200_000);
  });
});

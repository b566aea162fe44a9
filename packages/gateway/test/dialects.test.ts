import { describe, expect, test } from 'vitest';
import { eventsOf, HI, setUp } from './setup.js';

const PIXEL = 'iVBORw0KGgo=';
const IMAGE = { type: 'image_url', image_url: { url: `data:image/png;base64,${PIXEL}` } };
const fn = (name, args) => ({ id: expect.any(String), type: 'function', function: { name, arguments: args } });
const ASKS = {
  responses: ['/responses', { model: 'chat:m', input: 'Hi' }],
  messages: ['/messages', { model: 'chat:m', max_tokens: 9, messages: HI }],
  gemini: ['/models/chat:m:generateContent', { contents: [{ parts: [{ text: 'Hi' }] }] }],
  chat: ['/chat/completions', { model: 'chat:m', messages: HI }],
};

async function translate(path, body, reply?) {
  const { post, upstream } = await setUp(reply);
  const answer = await (await post(path, body)).json();
  return { sent: upstream.requests[0]?.body, answer };
}

test("Codex's freeform, namespaced and searched tools work on a target that has only functions", async () => {
  const exec = { type: 'custom', name: 'exec', format: { type: 'grammar', syntax: 'lark', definition: 'start: JS' } };
  const spawn = { type: 'namespace', name: 'mcp__team', tools: [{ type: 'function', name: 'spawn' }] };
  const input = [
    { type: 'additional_tools', tools: [{ type: 'namespace', name: 'functions', tools: [exec] }] },
    { role: 'developer', content: [{ type: 'input_text', text: 'One.' }] },
    { role: 'developer', content: 'Two.' },
    ...HI,
    { type: 'tool_search_call', call_id: 'a', arguments: { query: 'team' } },
    { type: 'custom_tool_call', call_id: 'b', name: 'exec', input: '1' },
    { type: 'tool_search_output', call_id: 'a', tools: [spawn] },
    { type: 'custom_tool_call_output', call_id: 'b', output: [{ type: 'input_text', text: 'one' }] },
  ];
  const tools = [{ type: 'tool_search', execution: 'client' }, { type: 'web_search' }, { type: 'image_generation' }];
  const toolCalls = [
    { name: 'exec', arguments: { input: 'a\n"b"' } },
    { name: 'mcp__team__spawn' },
    { name: 'tool_search' },
  ];
  const { sent, answer } = await translate('/responses', { model: 'chat:m', input, tools }, { toolCalls });
  expect(sent.tools.map((tool) => tool.function?.name)).toEqual(['tool_search', 'exec', 'mcp__team__spawn']);
  expect(JSON.stringify(sent.tools[1])).toContain('start: JS');
  expect(sent.messages).toEqual([
    { role: 'system', content: 'One.\n\nTwo.' },
    ...HI,
    {
      role: 'assistant',
      content: null,
      tool_calls: [fn('tool_search', '{"query":"team"}'), fn('exec', '{"input":"1"}')],
    },
    { role: 'tool', tool_call_id: 'a', content: expect.stringContaining('mcp__team__spawn') },
    { role: 'tool', tool_call_id: 'b', content: 'one' },
  ]);
  expect(answer.output).toMatchObject([
    { type: 'custom_tool_call', name: 'exec', input: 'a\n"b"' },
    { type: 'function_call', name: 'spawn', namespace: 'mcp__team', arguments: '{}' },
    { type: 'tool_search_call', execution: 'client', arguments: {} },
  ]);
  expect(answer.adjustments.filter(({ path }) => path.startsWith('tools['))).toHaveLength(2);
});

test('a freeform tool works in Chat Completions too', async () => {
  const tools = [{ type: 'custom', custom: { name: 'exec' } }];
  const { chat, upstream } = await setUp({ toolCalls: [{ name: 'exec', arguments: { input: '1+1' } }] });
  const { message } = (await (await chat({ tools })).json()).choices[0];
  expect(message.tool_calls).toMatchObject([{ type: 'custom', custom: { name: 'exec', input: '1+1' } }]);
  await chat({
    tools,
    messages: [...HI, message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: '2' }],
  });
  expect(upstream.requests[1].body.messages[1].tool_calls).toEqual([fn('exec', '{"input":"1+1"}')]);
});

test("Claude Code's request becomes one that a strict Chat Completions server takes", async () => {
  const cache_control = { type: 'ephemeral' };
  const result = [{ type: 'tool_reference', tool_name: 'Grep' }];
  const { sent } = await translate('/messages', {
    model: 'chat:m',
    max_tokens: 9,
    metadata: { user_id: 'x'.repeat(176) },
    system: [
      { type: 'text', text: 'x-anthropic-billing-header: cc' },
      { type: 'text', text: 'One.', cache_control },
    ],
    tools: [{ name: 'Find', input_schema: { type: 'object' }, defer_loading: true, cache_control }],
    messages: [
      { role: 'user', content: [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXEL } }] },
      { role: 'system', content: 'Two.' },
      { role: 'assistant', content: [{ type: 'tool_use', id: 'a.b:0', name: 'Find', input: { q: 1 } }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a.b:0', content: result, cache_control }] },
      { role: 'system', content: 'Three.' },
    ],
  });
  expect(sent).toEqual({
    model: 'm',
    max_tokens: 9,
    tools: [{ type: 'function', function: { name: 'Find', parameters: { type: 'object' } } }],
    messages: [
      { role: 'system', content: 'One.\n\nTwo.' },
      { role: 'user', content: [IMAGE] },
      { role: 'assistant', content: null, tool_calls: [fn('Find', '{"q":1}')] },
      { role: 'tool', tool_call_id: 'a.b:0', content: 'The tool Grep is now available.' },
      { role: 'user', content: '<system>\nThree.\n</system>' },
    ],
  });
});

test("Gemini's schemas, snake case and calls without ids are understood", async () => {
  const call = (city) => ({ role: 'model', parts: [{ function_call: { name: 'w', args: { city } } }] });
  const result = (response) => ({ function_response: { name: 'w', response } });
  const schema = { type: 'OBJECT', properties: { max_items: { type: 'ARRAY', nullable: true, maxItems: '2' } } };
  const { sent } = await translate('/models/chat:org/m:7b:generateContent', {
    system_instruction: { parts: { text: 'Be brief.' } },
    contents: [
      { parts: [{ inline_data: { mime_type: 'image/png', data: PIXEL } }] },
      call('A'),
      call('B'),
      { role: 'user', parts: [result({ output: 'rain' }), result({ degrees: 3 })] },
    ],
    generationConfig: { responseJsonSchema: schema, maxOutputTokens: 7 },
  });
  const [, user, { tool_calls: calls }, ...results] = sent.messages;
  expect([sent.model, sent.max_tokens, user.content]).toEqual(['org/m:7b', 7, [IMAGE]]);
  expect(results.map(({ tool_call_id: id, content }) => [id, content])).toEqual([
    [calls[0].id, 'rain'],
    [calls[1].id, '{"degrees":3}'],
  ]);
  const properties = { max_items: { type: ['array', 'null'], maxItems: 2 } };
  expect(sent.response_format.json_schema.schema).toEqual({ type: 'object', properties });
});

test('a Gemini stream without alt=sse is one JSON list', async () => {
  const { post } = await setUp('one two');
  for (const model of ['chat:m', 'gemini:m']) {
    const list = await (await post(`/models/${model}:streamGenerateContent`, ASKS.gemini[1])).json();
    expect(list.map((chunk) => chunk.candidates?.[0].content.parts[0].text ?? '').join('')).toBe('one two');
  }
});

describe('sources, images, logprobs, the id and the cost reach the caller', () => {
  const url = 'https://example.com/a';
  const annotations = [{ type: 'url_citation', url_citation: { url, title: 'A', start_index: 3, end_index: 7 } }];
  const logprobs = { content: [{ token: 'é', logprob: -1, bytes: null, top_logprobs: [] }] };
  const choices = [{ message: { content: 'é🏔 high', annotations, images: [IMAGE] }, logprobs, finish_reason: 'stop' }];
  const body = { id: 'gen-1', choices, usage: { prompt_tokens: 1, completion_tokens: 2, cost: 0.25 } };
  const cited = { type: 'url_citation', url, start_index: 3, end_index: 7 };
  const groundingSupports = [{ segment: { startIndex: 7, endIndex: 11, text: 'high' } }];

  test.each([
    ['chat', { id: 'gen-1', choices, usage: { cost: 0.25 } }],
    ['responses', { output: [{ content: [{ annotations: [cited] }] }, { result: PIXEL }], usage: { cost: 0.25 } }],
    ['messages', { content: [{ citations: [{ url }] }], adjustments: [{ path: 'reply (image/png)' }] }],
    [
      'gemini',
      {
        candidates: [
          { content: { parts: [{}, { inlineData: { data: PIXEL } }] }, groundingMetadata: { groundingSupports } },
        ],
      },
    ],
  ])('in %s', async (name, expected) => {
    const { answer } = await translate(...ASKS[name], { body });
    // A block of its own holds the seal.
    for (const list of ['output', 'content'])
      answer[list] &&= answer[list].filter(({ type }) => !/reasoning|thinking/.test(type));
    expect(answer).toMatchObject(expected);
  });

  test.each([
    ['chat', (answer) => ({ messages: [...HI, answer.choices[0].message, ...HI] })],
    ['responses', (answer) => ({ input: [...HI, ...answer.output, ...HI] })],
    ['messages', ({ content }) => ({ messages: [...HI, { role: 'assistant', content }, ...HI] })],
    ['gemini', (answer) => ({ contents: [answer.candidates[0].content, { parts: [{ text: 'Hi' }] }] })],
  ])('and in %s the image goes back to its issuer', async (name, nextTurn) => {
    const [path, ask] = ASKS[name];
    const { post, upstream } = await setUp({ body });
    await post(path, { ...ask, ...nextTurn(await (await post(path, ask)).json()) });
    expect(upstream.requests[1].body.messages.at(-2).images).toEqual([IMAGE]);
  });

  test('in a Chat Completions stream', async () => {
    const chunk = { ...body, choices: [{ ...choices[0], message: undefined, delta: choices[0].message }] };
    const { chat } = await setUp({ chunks: [`data: ${JSON.stringify(chunk)}\n\n`] });
    const events = await eventsOf(await chat({ stream: true, stream_options: { include_usage: true } }));
    expect(events.at(-3)).toMatchObject({
      id: 'gen-1',
      choices: [{ delta: { annotations, images: [IMAGE] }, logprobs }],
    });
    expect(events.at(-2).usage.cost).toBe(0.25);
  });
});

test.each(['messages', 'gemini'])('%s keeps every digit of a long id in a call', async (name) => {
  const { post } = await setUp({ toolCalls: [{ name: 'rm', arguments: '{"id":1234567890123456789}' }] });
  expect(await (await post(...ASKS[name])).text()).toContain('{"id":1234567890123456789}');
});

test.each([
  ['responses', { status: 'incomplete', output: [{ status: 'incomplete' }] }],
  ['messages', { stop_reason: 'max_tokens' }],
  ['gemini', { candidates: [{ content: { parts: [{ text: '' }] }, finishReason: 'MAX_TOKENS' }] }],
])('%s shows that a call was cut off', async (name, expected) => {
  const reply = { toolCalls: [{ name: 'rm', arguments: '{"path":"/t' }], finishReason: 'length' };
  expect((await translate(...ASKS[name], reply)).answer).toMatchObject(expected);
});

test.each([
  ['responses', { previous_response_id: 'resp_1' }, { error: { param: 'previous_response_id' } }],
  ['responses', { input: [{ type: 'item_reference', id: 'msg_1' }] }, { error: { param: 'item_reference' } }],
  ['responses', { input: [null] }, { error: { param: 'input' } }],
  [
    'responses',
    { tools: [{ type: 'file_search' }], tool_choice: { type: 'file_search' } },
    { error: { type: 'invalid_request_error' } },
  ],
  [
    'messages',
    { messages: [{ role: 'robot' }] },
    { type: 'error', error: { message: expect.stringContaining('messages[0].role') } },
  ],
  ['gemini', { contents: 'Hi' }, { error: { code: 400, status: 'INVALID_ARGUMENT' } }],
])("%s refuses %j in the caller's form", async (name, fields, expected) => {
  const [path, body] = ASKS[name];
  expect(await translate(path, { ...body, ...fields })).toMatchObject({ sent: undefined, answer: expected });
});

test('a history that is too long is reported in the words at which Claude Code compacts', async () => {
  const { answer } = await translate(...ASKS.messages, {
    status: 400,
    error: { message: 'Too big', code: 'context_length_exceeded' },
  });
  expect(answer.error.message).toMatch(/^prompt is too long/);
});

test('a 64-bit bound in a schema stays a number, and a 64-bit seed is taken', async () => {
  const { send, upstream } = await setUp();
  const tools = '[{"type":"function","function":{"name":"f","parameters":{"maximum":9223372036854775807}}}]';
  const body = `{"model":"chat:m","messages":${JSON.stringify(HI)},"seed":9223372036854775807,"tools":${tools}}`;
  await send('/chat/completions', { method: 'POST', body });
  expect(upstream.requests[0].rawBody).toContain('"maximum":9223372036854775807');
});

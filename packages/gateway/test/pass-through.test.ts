import { describe, expect, test } from 'vitest';
import { HI, setUp, TOKEN } from './setup.js';

const marker = { cache_control: { type: 'ephemeral', ttl: '1h' } };
const MESSAGES = {
  model: 'messages:claude-opus-5-6',
  max_tokens: 100,
  system: [{ type: 'text', text: 'Be brief.', ...marker }],
  messages: [
    {
      role: 'user',
      content: [
        { type: 'text', text: 'Hi', ...marker },
        { type: 'hologram', depth: 3 },
      ],
    },
    { role: 'system', content: 'Mind the time.', output_config: { effort: 'low' } },
  ],
  tools: [{ type: 'bash_20250124', name: 'bash' }],
  context_management: { edits: [] },
};
const RESPONSES = {
  model: 'responses:gpt-5.5',
  input: [...HI, { type: 'hologram', depth: 3 }],
  tools: [{ type: 'custom', name: 'exec' }],
  store: false,
  truncation: 'auto',
};
const GEMINI = {
  contents: [{ parts: [{ text: 'Hi' }, { hologram: 3 }] }],
  safetySettings: [{ category: 'X' }],
  cachedContent: 'c/1',
};
const named = (...events) => events.map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);

describe("a target of the caller's own protocol", () => {
  test.each([
    ['/messages', MESSAGES, { model: 'claude-opus-5-6' }],
    ['/responses', RESPONSES, { model: 'gpt-5.5' }],
    ['/models/gemini:gemini-3-pro:generateContent', GEMINI, {}],
  ])('gets a request to %s as it was written', async (path, body, changed) => {
    const { post, upstream } = await setUp();
    const reply = await (await post(path, body)).json();
    expect(upstream.requests[0].body).toEqual({ ...body, ...changed });
    expect(reply.adjustments).toBeUndefined();
  });

  test("gets the caller's beta flags beside the operator's, and no other header", async () => {
    const providers = { messages: { headers: { 'anthropic-beta': 'operators-flag' } } };
    const { post, upstream } = await setUp([{ status: 503 }, 'Hi'], { providers, fallbacks: [{ model: 'chat:m' }] });
    await post('/messages', MESSAGES, { headers: { 'x-api-key': TOKEN, 'anthropic-beta': 'a, b', 'x-app': 'cli' } });
    expect(upstream.requests.map(({ headers }) => headers['anthropic-beta'])).toEqual([
      'operators-flag,a,b',
      undefined,
    ]);
    expect(JSON.stringify(upstream.requests.map(({ headers }) => headers))).not.toMatch(/x-app|gateway-token/);
  });

  test('has its events relayed, without those of an attempt that failed', async () => {
    const start = (id) => ({ type: 'message_start', message: { id, content: [], usage: { input_tokens: 3 } } });
    const chunks = named(
      start('second'),
      { type: 'content_block_start', index: 0, content_block: { type: 'hologram', depth: 3 } },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: 'stop_sequence', stop_sequence: 'END' } },
      { type: 'message_stop' },
    );
    const failing = named(start('first'), { type: 'error', error: { type: 'overloaded_error', message: 'Busy' } });
    const { post } = await setUp([{ chunks: failing }, { chunks }], { fallbacks: [{ model: 'messages:other' }] });
    expect(await (await post('/messages', { ...MESSAGES, stream: true })).text()).toBe(chunks.join(''));
  });

  test('has its items repeated at the end, if it leaves them out', async () => {
    const item = { type: 'message', content: [{ type: 'output_text', text: 'Hi' }] };
    const chunks = named(
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { output: [] } },
    );
    const { post } = await setUp({ chunks });
    const text = await (await post('/responses', { ...RESPONSES, stream: true })).text();
    expect(text).toContain(`"output":${JSON.stringify([item])}`);
  });

  test('gets the translation if it refuses a part of its protocol', async () => {
    const refusal = { status: 400, error: "Unknown tool type 'custom'" };
    const { post, upstream } = await setUp([refusal, { toolCalls: [{ name: 'exec', arguments: { input: '1+1' } }] }]);
    const { output, adjustments } = await (await post('/responses', RESPONSES)).json();
    expect(upstream.requests.map(({ body }) => body.tools[0].type)).toEqual(['custom', 'function']);
    expect(output).toMatchObject([{ type: 'custom_tool_call', input: '1+1' }]);
    expect(adjustments.map(({ path }) => path)).toEqual(expect.arrayContaining(['request', 'truncation']));
  });

  test('does not get what a middleware took out', async () => {
    const redact = { call: ({ request }, next) => next({ ...request, messages: [{ role: 'user', content: '***' }] }) };
    const { post, upstream } = await setUp(undefined, { middleware: [redact] });
    await post('/messages', MESSAGES);
    expect(upstream.requests[0].body.messages).toEqual([{ role: 'user', content: [{ type: 'text', text: '***' }] }]);
  });

  test('is not relayed once a middleware has rewritten its reply', async () => {
    const censored = { text: '***', parts: [{ type: 'text', text: '***' }] };
    const censor = { call: async ({ request }, next) => ({ ...(await next(request)), ...censored }) };
    const { post } = await setUp('A secret', { middleware: [censor] });
    expect((await (await post('/messages', MESSAGES)).json()).content).toEqual(censored.parts);
  });

  test('does not get the thinking of a turn that another provider answered', async () => {
    const { post, upstream } = await setUp({ reasoning: 'Hmm.', text: 'Hello' });
    const { content } = await (await post('/messages', { model: 'chat:m', max_tokens: 9, messages: HI })).json();
    await post('/messages', { ...MESSAGES, messages: [...HI, { role: 'assistant', content }, ...HI] });
    expect(upstream.requests[1].body.messages[1].content).toEqual([{ type: 'text', text: 'Hello' }]);
  });

  test('is the only one that can take what it stores', async () => {
    const { post, upstream } = await setUp();
    const response = await post('/models/chat:m:generateContent', GEMINI);
    expect([response.status, (await response.json()).error.message]).toEqual([
      400,
      expect.stringContaining('cachedContent'),
    ]);
    expect(upstream.requests).toEqual([]);
  });

  test('counts the request as it was written', async () => {
    const { post, upstream } = await setUp();
    const counted = await (await post('/messages/count_tokens', MESSAGES)).json();
    expect(counted).toEqual({ input_tokens: expect.any(Number) });
    expect(upstream.requests[0].body.messages).toEqual(MESSAGES.messages);
  });

  test('stores a response only if it is asked to', async () => {
    const { post, upstream } = await setUp();
    await post('/responses', { model: 'responses:gpt-5.5', input: 'Hi' });
    expect(upstream.requests[0].body).toMatchObject({ store: false, include: ['reasoning.encrypted_content'] });
  });
});

describe("no field changes the model, the number of replies or the operator's settings", () => {
  const extraBody = { store: false, provider: { zdr: true } };
  const sly = {
    Model: 'big',
    models: ['big'],
    fallbacks: [{ model: 'big' }],
    N: 9,
    best_of: 9,
    store: true,
    ſtore: true,
  };
  const inner = { ...sly, model: 'big', n: 9, provider: { zdr: false }, generationConfig: { candidateCount: 9 } };

  test.each([
    ['/chat/completions', { model: 'chat:m', messages: HI, extra_body: { ...inner, extra_body: inner } }],
    [
      '/chat/completions',
      { model: 'responses:m', messages: HI, extra_body: inner, native_body: { codex_responses: inner } },
    ],
    ['/messages', { model: 'messages:m', max_tokens: 5, messages: HI, extra_body: inner }],
    ['/responses', { model: 'responses:m', input: 'Hi', extra_body: inner }],
  ])('in %s', async (path, body) => {
    const { post, upstream } = await setUp(undefined, { providers: { [body.model.split(':')[0]]: { extraBody } } });
    const { adjustments } = await (await post(path, { ...body, ...sly })).json();
    const [{ body: sent, rawBody }] = upstream.requests;
    expect(sent).toMatchObject({ model: 'm', ...extraBody });
    expect(rawBody).not.toMatch(/big|:9|tore":true/);
    expect(adjustments.map((each) => each.path)).toEqual(expect.arrayContaining(['Model', 'extra_body.model']));
  });

  test("in Gemini's body", async () => {
    const { post, upstream } = await setUp();
    const path = '/models/gemini:m:generateContent';
    expect((await post(path, { ...GEMINI, generation_config: { candidate_count: 2 } })).status).toBe(400);
    await post(path, { ...GEMINI, model: 'models/big' });
    expect(upstream.requests.map(({ body }) => body)).toEqual([GEMINI]);
  });
});

describe('a tool call that a relayed stream writes as text', () => {
  const text = '<tool_call>{"name":"ls","arguments":{}}</tool_call>';
  const tools = [{ name: 'ls', input_schema: { type: 'object' } }];
  const request = { model: 'messages:m', max_tokens: 9, messages: HI, tools, stream: true };

  test('is that call', async () => {
    const { post } = await setUp({ text });
    expect(await (await post('/messages', request)).text()).toContain('"stop_reason":"tool_use"');
  });

  test('is an error once reasoning has gone out', async () => {
    const { readable, writable } = new TransformStream();
    const writer = writable.getWriter();
    const send = (...events) => writer.write(Buffer.from(named(...events).join('')));
    const block = (index, content_block) => ({ type: 'content_block_start', index, content_block });
    const { post } = await setUp(undefined, { fetch: async () => new Response(readable) });
    send({ type: 'message_start', message: {} }, block(0, { type: 'thinking', thinking: 'Hm.' }));
    const response = await post('/messages', request);
    send(block(1, { type: 'text', text }), { type: 'message_delta', delta: { stop_reason: 'end_turn' } });
    writer.close();
    const answer = await response.text();
    expect(answer).toContain('event: error');
    expect(answer).not.toContain('end_turn');
  });
});

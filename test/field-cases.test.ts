import { createClient } from '@hermes/providers-all';
import { describe, expect, test } from 'vitest';
import { cannedFetch, sse } from './support/canned-fetch.js';
import { answer, call, calling, image, text, tool, user } from './support/messages.js';

const built = (model, messages, fields = {}, options = {}) =>
  createClient(options).buildRequest({ model, messages, ...fields });
const body = async (...args) => (await built(...args)).body;
const parameters = async (model, schema) => (await body(model, [user('Hi')], { tools: [tool('f', schema)] })).tools[0];

function streamed(provider, model, wire, options = {}, nextSize = undefined) {
  const fetch = cannedFetch({ body: wire }, nextSize);
  return createClient({ provider, apiKey: 'test-key', fetch, maxRetries: 0, ...options })
    .stream({ model, messages: [user('Hi')] })
    .result();
}
const delta = (fields, finish_reason = null) => ({ choices: [{ index: 0, delta: fields, finish_reason }] });
const saved = (result) => JSON.parse(JSON.stringify(result.message));

describe('reasoning state', () => {
  test('a server that requires reasoning gets the stored text, or a filler', async () => {
    const turn = calling(call('c1'));
    const history = [
      user('Hi'),
      turn,
      answer('c1'),
      { ...calling(call('c2')), reasoning_content: 'Look.' },
      answer('c2'),
    ];
    const { messages } = await body('kimi:kimi-k2.6', history);
    expect([messages[1].reasoning_content, messages[3].reasoning_content]).toEqual([' ', 'Look.']);
    expect(turn).not.toHaveProperty('reasoning_content');
  });

  test('a server that refuses reasoning gets none, even when it is known only by its host', async () => {
    const history = [
      user('2+2?'),
      { role: 'assistant', content: '4', reasoning_content: '2+2', _note: 1 },
      user('More'),
    ];
    const request = await built(
      'gpt-oss-120b',
      history,
      {},
      { provider: 'custom', baseUrl: 'https://api.cerebras.ai/v1' },
    );
    expect(request.body.messages[1]).toEqual({ role: 'assistant', content: '4' });
    expect(request.adjustments).toContainEqual(
      expect.objectContaining({ path: 'messages[1].reasoning_content', action: 'dropped' }),
    );
  });

  test("Gemini's signature returns on its own part, and another model's calls get the bypass value", async () => {
    const functionCall = { name: 'ls', args: {} };
    const parts = [{ functionCall, thoughtSignature: 'QUJD' }, { functionCall }];
    const model = 'gemini-3-flash-preview';
    const result = await streamed('gemini', model, sse({ candidates: [{ content: { parts }, finishReason: 'STOP' }] }));
    const history = [
      user('Hi'),
      saved(result),
      ...result.toolCalls.map(({ id }) => answer(id)),
      calling(call('a'), call('b')),
    ];
    const { contents } = await body(`gemini:${model}`, history);
    expect(contents[1].parts).toEqual(parts);
    expect(contents[3].parts).toEqual([
      { functionCall, thoughtSignature: 'skip_thought_signature_validator' },
      { functionCall },
    ]);
    expect(JSON.stringify(await body('anthropic:claude-sonnet-5', history))).not.toContain('QUJD');
  });

  test('a signature that streams in fragments returns as one entry, and only to its model family', async () => {
    const type = 'reasoning.text';
    const fragments = [{ text: 'Fi' }, { text: 'rst' }, { signature: 'S' }].map((part) => ({
      type,
      index: 0,
      ...part,
    }));
    const others = [
      { type, index: 1, text: 'Two' },
      { type: 'reasoning.encrypted', index: 1, data: 'E' },
    ];
    const events = [...fragments, ...others].map((detail) => delta({ reasoning_details: [detail] }));
    const result = await streamed(
      'openrouter',
      'anthropic/claude-sonnet-4.6',
      sse(...events, delta({ content: 'Hi' }, 'stop')),
    );
    const history = [user('Hi'), saved(result), user('More')];
    const sent = async (model) => (await body(`openrouter:${model}`, history)).messages[1].reasoning_details;
    expect(await sent('anthropic/claude-sonnet-4.6')).toEqual([
      { type, index: 0, text: 'First', signature: 'S' },
      ...others,
    ]);
    expect(await sent('google/gemini-3-flash-preview')).toBeUndefined();
  });

  test('a version 1 saved message opens whole, and keeps its thinking in place when its text is edited', async () => {
    const thinking = { type: 'thinking', thinking: 'Hm.', signature: 'S' };
    const steps = [
      { type: 'native', data: thinking },
      { type: 'text', length: 3 },
      { type: 'tool_call' },
      { type: 'text', length: 3 },
    ];
    const _hermes = { v: 1, provider: 'anthropic', apiMode: 'anthropic_messages', model: 'claude-sonnet-5', steps };
    const use = { type: 'tool_use', id: 'c1', name: 'ls', input: {} };
    const sent = async (content) => {
      const history = [user('Hi'), { ...calling(call('c1')), content, _hermes }, answer('c1')];
      return (await body('anthropic:claude-opus-4-8', history, {}, { promptCache: false })).messages[1].content;
    };
    expect(await sent('OneTwo')).toEqual([thinking, text('One'), use, text('Two')]);
    expect(await sent('Edited text')).toEqual([thinking, text('Edited text'), use]);
  });
});

describe('tool-call ids and pairing', () => {
  const ids = ({ messages }) =>
    messages.flatMap((message) => message.tool_calls?.map(({ id }) => id) ?? message.tool_call_id ?? []);

  test('Mistral gets the same nine characters on both sides, on every turn', async () => {
    const history = [user('Hi'), calling(call('call_Ab12Cd34Ef56')), answer('call_Ab12Cd34Ef56')];
    const [id, resultId] = ids(await body('mistral:mistral-large-latest', history));
    expect(id).toMatch(/^[A-Za-z0-9]{9}$/);
    expect(resultId).toBe(id);
    expect(ids(await body('mistral:mistral-large-latest', [...history, user('More')]))).toEqual([id, id]);
  });

  test('long ids that differ only at the end stay distinct within 40 characters', async () => {
    const [a, b] = ['a', 'b'].map((end) => 'x'.repeat(49) + end);
    const options = { provider: 'openai', apiMode: 'chat_completions' };
    const sent = ids(await body('gpt-4o', [user('Hi'), calling(call(a), call(b)), answer(a), answer(b)], {}, options));
    expect(new Set(sent).size).toBe(2);
    expect(sent.slice(0, 2)).toEqual(sent.slice(2));
    expect(sent.every((id) => id.length <= 40)).toBe(true);
  });

  test('an orphaned result becomes text, and an unanswered call gets a stub before the next user turn', async () => {
    const { messages } = await body('deepseek:deepseek-chat', [
      user('summary'),
      answer('c7', 'x'),
      calling(call('c8')),
      user('stop'),
    ]);
    expect(messages.map(({ role }) => role)).toEqual(['user', 'user', 'assistant', 'tool', 'user']);
    expect(messages[1].content).toMatch(/c7.*\nx$/);
    expect(messages[3].tool_call_id).toBe('c8');
  });

  test('a misplaced result moves up to its call', async () => {
    const { messages } = await body('deepseek:deepseek-chat', [
      user('Hi'),
      calling(call('c1')),
      user('wait'),
      answer('c1', 'late'),
    ]);
    expect(messages.slice(2)).toEqual([answer('c1', 'late'), user('wait')]);
  });
});

describe('content', () => {
  test('half a character is replaced and a whole one stays', async () => {
    const history = [user('ok 🙂 cut \ud83d'), calling(call('c1', 'ls', '{"a":"\\ud83d"}')), answer('c1')];
    const wire = JSON.stringify(await body('anthropic:claude-sonnet-4-5', history));
    expect(wire).toContain('ok 🙂 cut �');
    expect(wire).not.toContain('\\ud83d');
  });

  const shots = [user('Hi'), calling(call('c1'), call('c2')), answer('c1', [text('shot'), image]), answer('c2')];

  test.each(['xiaomi:mimo-v2.5', 'openrouter:xiaomi/mimo-v2.5'])(
    '%s gets a string result, then the image',
    async (model) => {
      const { messages } = await body(model, shots);
      expect(messages.slice(2, 4).map(({ content }) => content)).toEqual(['shot', 'a']);
      expect(messages[4]).toEqual(user([text(expect.stringContaining('c1')), image]));
    },
  );

  test('a text-only model gets a note for an image, and Anthropic keeps it in the result', async () => {
    const request = await built('deepseek:deepseek-chat', shots);
    expect(JSON.stringify(request.body)).not.toContain('AAAA');
    expect(request.adjustments).toContainEqual(expect.objectContaining({ path: 'messages[2].content' }));
    const { messages } = await body('anthropic:claude-sonnet-5', shots);
    expect(messages[2].content[0].content[1]).toEqual({
      type: 'image',
      source: { type: 'base64', media_type: 'image/png', data: 'AAAA' },
    });
  });

  test('cache markers come with the second turn, and never number more than four', async () => {
    const count = async (history) =>
      JSON.stringify(await body('anthropic:claude-sonnet-5', history)).split('cache_control').length - 1;
    const system = { role: 'system', content: 'Be brief.' };
    expect(await count([system, user('Hi')])).toBe(0);
    expect(await count([system, ...shots, { role: 'assistant', content: 'Done' }, user('More')])).toBe(4);
  });
});

describe('tool schemas', () => {
  const object = (properties, more = {}) => ({ type: 'object', properties, ...more });

  test('Gemini is not told that an undeclared name is required', async () => {
    const rows = { type: 'array', items: { type: 'object', required: ['id'], additionalProperties: false } };
    const { functionDeclarations } = await parameters(
      'gemini:gemini-2.5-flash',
      object({ rows, required: { type: 'string' } }),
    );
    expect(functionDeclarations[0].parametersJsonSchema).toEqual(
      object({
        rows: { type: 'array', items: { type: 'object', additionalProperties: false } },
        required: { type: 'string' },
      }),
    );
  });

  test("Kimi gets a union's type in its branches, and no list under items", async () => {
    const schema = object({
      v: { type: 'integer', anyOf: [{ minimum: 1 }, { maximum: -1 }] },
      t: { items: [{ type: 'string' }, { type: 'number' }] },
    });
    const { properties } = (await parameters('kimi:kimi-k2.6', schema)).function.parameters;
    expect(properties.v).toEqual({
      anyOf: [
        { type: 'integer', minimum: 1 },
        { type: 'integer', maximum: -1 },
      ],
    });
    expect(properties.t).toEqual({ type: 'array', prefixItems: [{ type: 'string' }, { type: 'number' }] });
  });

  test('a root union folds into one object that keeps every property, and a nested one stays', async () => {
    const id = { anyOf: [{ type: 'string' }, { type: 'number' }] };
    const branches = [{ required: ['path'] }, { $ref: '#/$defs/ById' }];
    const $defs = { ById: object({ id }, { required: ['id'] }) };
    const { input_schema } = await parameters(
      'anthropic:claude-sonnet-4-5',
      object({ path: { type: 'string' } }, { oneOf: branches, $defs }),
    );
    expect(input_schema).toEqual(object({ path: { type: 'string' }, id }, { $defs }));
  });
});

describe('sampling, token and thinking fields', () => {
  const hi = [user('Hi')];

  test("the cap's name follows the model and the host, and can be overridden", async () => {
    const azure = { provider: 'custom', baseUrl: 'https://team.openai.azure.com/openai/v1' };
    const proxy = { provider: 'custom', baseUrl: 'https://llm.example/v1' };
    const forced = { ...proxy, providerOptions: { maxTokensField: 'max_completion_tokens' } };
    for (const [model, options] of [
      ['gpt-5.4-team', azure],
      ['gpt-5.4-team', proxy],
      ['hidden', forced],
    ]) {
      expect(await body(model, hi, { max_tokens: 200 }, options)).toEqual({
        model,
        messages: hi,
        max_completion_tokens: 200,
      });
    }
  });

  test.each([
    'kimi:kimi-k2.5',
    'openrouter:moonshotai/kimi-k2.5',
    'openrouter:anthropic/claude-opus-4.8',
    'anthropic:claude-opus-9',
    'openai:gpt-7',
  ])('%s gets no temperature, and the adjustments say so', async (model) => {
    const request = await built(model, hi, { temperature: 0.3 });
    expect(request.body).not.toHaveProperty('temperature');
    expect(request.adjustments).toContainEqual(expect.objectContaining({ path: 'temperature', action: 'dropped' }));
  });

  test('the same holds for Claude behind an aggregator', async () => {
    const ask = (fields) =>
      body('openrouter:anthropic/claude-sonnet-4.5', hi, { reasoning: { effort: 'high' }, ...fields });
    expect(await ask({ temperature: 0.2 })).not.toHaveProperty('temperature');
    expect((await ask({ tools: [tool('f')], tool_choice: 'required' })).reasoning).toBeUndefined();
  });

  test('budget thinking agrees with the cap, the temperature and the tool choice', async () => {
    const ask = (fields) => body('anthropic:claude-sonnet-4-5', hi, { reasoning: { effort: 'high' }, ...fields });
    const tight = await ask({ max_tokens: 3000, temperature: 0.2 });
    expect(tight).toMatchObject({ max_tokens: 3000, thinking: { type: 'enabled', budget_tokens: 1500 } });
    expect(tight).not.toHaveProperty('temperature');
    expect(await ask({ max_tokens: 500 })).not.toHaveProperty('thinking');
    expect(await ask({ tools: [tool('f')], tool_choice: 'required' })).not.toHaveProperty('thinking');
  });
});

describe('stream assembly and usage', () => {
  const local = (wire, nextSize) => streamed('custom', 'm', wire, { baseUrl: 'http://127.0.0.1:9/v1' }, nextSize);
  const fragment = (fields) => delta({ tool_calls: [{ index: 0, ...fields }] });

  test('another id at a used index starts a new call, and a repeated id or name changes nothing', async () => {
    const events = [
      fragment(call('a')),
      fragment(call('b', 'pwd', '{')),
      fragment(call('b', 'pwd', '')),
      fragment(call('', '', '}')),
    ];
    const { toolCalls } = await local(sse(...events, '[DONE]'));
    expect(toolCalls.map(({ id, name, rawArguments }) => [id, name, rawArguments])).toEqual([
      ['a', 'ls', '{}'],
      ['b', 'pwd', '{}'],
    ]);
  });

  test('bytes may be cut anywhere, with CRLF, comments, no space and no last newline', async () => {
    const wire = `\uFEFF: hello\r\n\r\ndata:${JSON.stringify(delta({ content: '你好' }))}\r\n\r\ndata: [DONE]`;
    expect((await local(wire, () => 1)).text).toBe('你好');
  });

  test('an error chunk is a retryable failure that keeps its message', async () => {
    const failure = local(sse({ choices: [], error: { code: 502, message: 'upstream down' } }));
    await expect(failure).rejects.toMatchObject({ kind: 'server', retryable: true, message: 'upstream down' });
  });

  test('a call that was never closed is a retryable failure, or is marked as cut off at the token limit', async () => {
    const opening = [
      {
        type: 'response.output_item.added',
        output_index: 0,
        item: { type: 'function_call', call_id: 'c', name: 'write' },
      },
      { type: 'response.function_call_arguments.delta', output_index: 0, delta: '{"path":"a.txt","body":"he' },
    ];
    for (const ending of [[], [{ type: 'response.completed', response: { output: [] } }]]) {
      await expect(streamed('openai', 'gpt-5', sse(...opening, ...ending))).rejects.toMatchObject({ retryable: true });
    }
    const limit = { type: 'response.incomplete', response: { incomplete_details: { reason: 'max_output_tokens' } } };
    const result = await streamed('openai', 'gpt-5', sse(...opening, limit));
    expect(result).toMatchObject({
      finishReason: 'length',
      toolCalls: [{ arguments: undefined, error: expect.stringContaining('cut off') }],
    });
  });

  test('counts that are reported twice are counted once', async () => {
    const usage = { input_tokens: 10, cache_read_input_tokens: 500 };
    const events = [
      { type: 'message_start', message: { usage } },
      { type: 'future_event' },
      { type: 'message_delta', delta: { stop_reason: 'end_turn' }, usage },
    ];
    expect((await streamed('anthropic', 'claude-sonnet-5', sse(...events))).usage).toEqual({
      inputTokens: 510,
      cacheReadTokens: 500,
    });
  });

  test('reasoning is added to the output only where the total shows that it lies outside', async () => {
    const output = async (completion_tokens) => {
      const usage = {
        prompt_tokens: 20,
        completion_tokens,
        total_tokens: 125,
        completion_tokens_details: { reasoning_tokens: 100 },
      };
      return (await local(sse({ ...delta({}, 'stop'), usage }))).usage;
    };
    for (const completion of [5, 105])
      expect(await output(completion)).toEqual({ inputTokens: 20, outputTokens: 105, reasoningTokens: 100 });
  });
});

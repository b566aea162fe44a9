import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { accumulate, eventsOf, HI, KEY, setUp } from './setup.js';

const tools = [{ type: 'function', function: { name: 'ls', parameters: { type: 'object' } } }];
const SIGNED = {
  reasoning: ['Let me ', 'look.'],
  signature: 'c2lnbmVk',
  toolCalls: [{ name: 'ls', arguments: { a: 1 } }],
};
const delta = (fields, finish_reason?) =>
  `data: ${JSON.stringify({ choices: [{ delta: fields, finish_reason }] })}\n\n`;
const answered = (message) => [...HI, message, { role: 'tool', tool_call_id: message.tool_calls[0].id, content: 'ok' }];

test('answers in the shape of a chat completion, whatever the upstream speaks', async () => {
  const { chat } = await setUp({ text: 'Hello', usage: { inputTokens: 10, outputTokens: 5, cacheReadTokens: 4 } });
  expect(await (await chat({ model: 'messages:m:7b' })).json()).toMatchObject({
    id: expect.stringMatching(/^chatcmpl-/),
    object: 'chat.completion',
    model: 'messages:m:7b',
    choices: [{ index: 0, message: { role: 'assistant', content: 'Hello' }, finish_reason: 'stop' }],
    usage: { prompt_tokens: 10, completion_tokens: 5, total_tokens: 15, prompt_tokens_details: { cached_tokens: 4 } },
  });
});

test('streams each piece, then the finish, and the usage only when it is asked for', async () => {
  const { chat } = await setUp({ text: ['Hel', 'lo\n\n"世界"'] });
  const plain = await eventsOf(await chat({ stream: true }));
  expect(plain.map((event) => event.choices?.[0].delta ?? event)).toEqual([
    { role: 'assistant' },
    { content: 'Hel' },
    { content: 'lo\n\n"世界"' },
    {},
    '[DONE]',
  ]);
  expect(plain.at(-2).choices[0].finish_reason).toBe('stop');
  const counted = await eventsOf(await chat({ stream: true, stream_options: { include_usage: true } }));
  expect(counted.at(-2)).toMatchObject({ id: counted[0].id, choices: [], usage: { total_tokens: 15 } });
});

test("uses the client's default model and fallbacks, and says who answered", async () => {
  const { chat } = await setUp([{ status: 503 }, 'Hi'], { model: 'chat:a', fallbacks: [{ model: 'gemini:b' }] });
  expect((await (await chat({ model: undefined })).json()).model).toBe('gemini:b');
});

describe.each(['messages:claude-sonnet-4-5', 'gemini:gemini-3-pro', 'chat:gemini-3-pro'])(
  'signatures of %s',
  (model) => {
    test.each([false, true])('go back upstream on the next turn (stream: %s)', async (stream) => {
      const { chat, upstream } = await setUp([SIGNED, 'Done']);
      const first = await chat({ model, tools, stream });
      const message = stream ? accumulate(await eventsOf(first)) : (await first.json()).choices[0].message;
      expect(message.tool_calls).toMatchObject([{ type: 'function', function: { name: 'ls', arguments: '{"a":1}' } }]);
      expect((await chat({ model, tools, messages: answered(message) })).status).toBe(200);
      expect(upstream.requests[1].rawBody).toContain(SIGNED.signature);
      expect(upstream.requests[1].rawBody).not.toContain('_hermes');
    });

    test('may be stripped', async () => {
      const { chat, upstream } = await setUp([SIGNED, 'Done']);
      const request = { model, tools, reasoning_effort: 'high' };
      const [{ id, type, function: called }] = (await (await chat(request)).json()).choices[0].message.tool_calls;
      const messages = answered({ role: 'assistant', content: null, tool_calls: [{ id, type, function: called }] });
      expect((await (await chat({ ...request, messages })).json()).choices[0].message.content).toBe('Done');
      expect(upstream.requests[1].rawBody).not.toContain(SIGNED.signature);
    });
  },
);

test('a model that needs its reasoning back gets all of it from a caller who kept the last fragment', async () => {
  const { chat, upstream } = await setUp([{ ...SIGNED, signature: undefined }, 'Done']);
  const request = { model: 'chat:deepseek-v4', tools };
  const message = accumulate(await eventsOf(await chat({ ...request, stream: true })));
  expect(message.reasoning_content).toBe('look.');
  await chat({ ...request, messages: answered(message) });
  await chat({ ...request, messages: answered({ ...message, reasoning_content: 'Edited.' }) });
  const sent = upstream.requests.slice(1).map(({ body }) => body.messages[1].reasoning_content);
  expect(sent).toEqual(['Let me look.', 'Edited.']);
});

test("what OpenAI's SDKs add to a message does not reach a strict server", async () => {
  const { chat, upstream } = await setUp();
  const call = { id: 'c', type: 'function', function: { name: 'ls', arguments: '{}' } };
  const added = { ...call, index: 0, function: { ...call.function, parsed_arguments: null } };
  const message = { role: 'assistant', content: null, refusal: null, audio: null, parsed: {}, tool_calls: [added] };
  await chat({ tools, messages: answered(message) });
  expect(upstream.requests[0].body.messages[1]).toEqual({ role: 'assistant', content: null, tool_calls: [call] });
});

test("a streamed call's id and name go out once, even if the name is late or there are no arguments", async () => {
  const chunks = [
    delta({ tool_calls: [{ index: 0, id: 'a', function: { arguments: '{"x"' } }] }),
    delta({ tool_calls: [{ index: 0, function: { name: 'ls', arguments: ':1}' } }] }),
    delta({ tool_calls: [{ index: 1, id: 'b', function: { name: 'ls' } }] }, 'tool_calls'),
  ];
  const { chat } = await setUp({ chunks });
  const events = await eventsOf(await chat({ tools, stream: true }));
  expect(accumulate(events).tool_calls).toEqual([
    { id: 'a', type: 'function', function: { name: 'ls', arguments: '{"x":1}' } },
    { id: 'b', type: 'function', function: { name: 'ls', arguments: '{}' } },
  ]);
  expect(JSON.stringify(events).match(/"name"/g)).toHaveLength(2);
});

test('a call that is cut off for a reason that nobody knows ends with length', async () => {
  const message = { tool_calls: [{ id: 'c', function: { name: 'rm', arguments: '' } }] };
  const { chat } = await setUp({ body: { choices: [{ message, finish_reason: 'evicted' }] } });
  expect((await (await chat({ tools })).json()).choices[0].finish_reason).toBe('length');
});

describe('errors', () => {
  test.each([
    [{ status: 429, error: 'Slow down', headers: { 'retry-after': '7' } }, 429, 'rate_limit_exceeded'],
    [{ status: 400, error: 'prompt is too long' }, 400, 'context_length_exceeded'],
    [{ status: 401, error: `Bad key ${KEY}` }, 401, 'invalid_api_key'],
    [{ status: 503 }, 503, expect.any(String)],
    [{ fault: 'reset', at: 'request' }, 502, expect.any(String)],
    [{ fault: 'error', at: 'start', error: 'Overloaded' }, 503, expect.any(String)],
  ])('%j keeps its status, streamed or not, and shows no key', async (reply, status, code) => {
    const { chat } = await setUp(reply);
    for (const stream of [false, true]) {
      const response = await chat({ model: 'messages:m', stream });
      const text = await response.text();
      expect(response.status).toBe(status);
      expect(response.headers.get('retry-after')).toBe(reply.headers?.['retry-after'] ?? null);
      expect(JSON.parse(text).error).toMatchObject({ message: expect.any(String), param: null, code });
      expect(text).not.toContain(KEY);
    }
  });

  test('in mid-stream end it with an error event and no [DONE]', async () => {
    const { chat } = await setUp({ text: 'one two three four', fault: 'truncate' });
    const events = await eventsOf(await chat({ stream: true }));
    expect(events[1].choices[0].delta.content).toContain('one');
    expect(events.at(-1).error.type).toBe('server_error');
  });

  test('that the client has retried tell the caller not to', async () => {
    const { chat, upstream } = await setUp({ status: 500, headers: { 'retry-after': '0' } }, { maxRetries: 1 });
    expect((await chat()).headers.get('x-should-retry')).toBe('false');
    expect(upstream.requests).toHaveLength(2);
  });

  test.each([
    [{ model: 'chta:m' }, 404, /Unknown provider/],
    [{ model: 'gpt-5' }, 404, /provider:model/],
    [{ model: 7 }, 400, /model must be/],
    [{ messages: [null] }, 400, /messages\[0\]/],
    [{ stream: 'yes' }, 400, /stream/],
    [{ n: 2 }, 400, /must be 1/],
    [{ functions: [] }, 400, /Use tools/],
  ])('%j is refused before anything is sent', async (fields, status, message) => {
    const { chat, upstream } = await setUp();
    const response = await chat(fields);
    expect([response.status, (await response.json()).error.message]).toEqual([status, expect.stringMatching(message)]);
    expect(upstream.requests).toEqual([]);
  });
});

test('a reply that the vendor gave up on is an error, and a paused one is unfinished', async () => {
  const answering = (body) => setUp(undefined, { fetch: async () => Response.json(body) });
  const empty = await answering({ candidates: [{ finishReason: 'NO_IMAGE' }] });
  const failure = await empty.chat({ model: 'gemini:m' });
  expect([failure.status, (await failure.json()).error.message]).toEqual([502, expect.stringContaining('NO_IMAGE')]);
  const paused = await answering({ content: [{ type: 'text', text: 'Searching.' }], stop_reason: 'pause_turn' });
  expect((await (await paused.chat({ model: 'messages:m' })).json()).choices[0].finish_reason).toBe('length');
});

test('deltas that arrive in a burst are joined, and add up to the same reply', async () => {
  const run = fc.tuple(fc.constantFrom('content', 'reasoning_content', 0, 1), fc.integer({ min: 1, max: 30 }));
  let events = [];
  const fetch = async () => new Response(events.map((event) => `data: ${JSON.stringify(event)}\n\n`).join(''));
  const { chat } = await setUp('Hi', { fetch });
  const chunk = (delta, finish_reason) => ({ choices: [{ index: 0, delta, finish_reason }] });
  /** Each run of deltas of one kind, with its text. */
  function runsOf(chunks) {
    const runs = [];
    for (const { tool_calls: [call] = [], content, reasoning_content } of chunks.map(
      (one) => one.choices?.[0].delta ?? {},
    )) {
      const [kind, text] = call
        ? [call.index, call.function.arguments]
        : [content ? 'text' : 'thought', content ?? reasoning_content];
      if (text && runs.at(-1)?.[0] === kind) runs.at(-1)[1] += text;
      else if (text) runs.push([kind, text]);
    }
    return runs;
  }
  const holds = fc.asyncProperty(fc.array(run, { maxLength: 6 }), async (runs) => {
    const calls = [0, 1].map((index) => ({ index, id: `c${index}`, function: { name: 'f', arguments: '{"a":"' } }));
    const deltas = [['content', 100], ...runs].flatMap(([kind, length]) =>
      Array.from({ length }, (_, i) =>
        typeof kind === 'string'
          ? { [kind]: `é${i}` }
          : { tool_calls: [{ index: kind, function: { arguments: `.${i}` } }] },
      ),
    );
    events = [
      ...calls.map((call) => chunk({ tool_calls: [call] })),
      ...deltas.map((delta) => chunk(delta)),
      chunk({}, 'length'),
    ];
    const got = await eventsOf(await chat({ stream: true }));
    expect(runsOf(got)).toEqual(runsOf(events));
    expect(got.length).toBeLessThan(40);
  });
  await fc.assert(holds, { seed: 1, numRuns: 15 });
});

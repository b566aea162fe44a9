import { createClient } from '@hermes/provider-client';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cannedFetch, seeded, sse } from '../../../test/support/canned-fetch.js';
import { createTransport } from '../src/transport/create.js';
import { createEncoder } from '../src/transport/encode.js';
import { BYTES as WEB_BYTES } from '../src/transport/platform/web.js';

const ENCODERS = [createTransport({}, {}).encode, createEncoder(WEB_BYTES), createTransport({}, { fetch() {} }).encode];

const piece = fc.oneof(
  fc.string({ unit: 'binary', maxLength: 20 }),
  fc.constantFrom('"', '\\', '\n', '"}}]}', '\ud83d', ' plain'),
);
const chunk = (delta) => ({
  id: 'x',
  created: 1,
  choices: [{ index: 0, delta, logprobs: null, finish_reason: null }],
  usage: null,
});
const block = (index, delta) => ({ type: 'content_block_delta', index, delta });
const item = (type, output_index, delta) => ({
  type: `response.${type}.delta`,
  sequence_number: 1,
  item_id: 'i',
  output_index,
  delta,
});

const candidate = (part, rest) => ({ candidates: [{ content: { parts: [part], role: 'model' }, index: 0 }], ...rest });

const PROTOCOLS = {
  gemini: {
    opening: [],
    deltas: [
      (text) => candidate({ text }),
      (text) => candidate({ text }, { usageMetadata: { candidatesTokenCount: text.length % 3 }, responseId: 'r' }),
      (text) => candidate({ text, thought: true }, { usageMetadata: { candidatesTokenCount: 9 } }),
    ],
    closing: { candidates: [{ finishReason: 'MAX_TOKENS' }] },
  },
  chat_completions: {
    opening: [chunk({ tool_calls: [{ index: 0, id: 'c', function: { name: 'f' } }] })],
    deltas: [
      (content) => chunk({ content }),
      (text) => chunk({ content: null, reasoning_content: text }),
      (text) => chunk({ tool_calls: [{ index: 0, function: { arguments: text } }] }),
    ],
    closing: '[DONE]',
  },
  anthropic_messages: {
    opening: [
      { type: 'content_block_start', index: 0, content_block: { type: 'thinking', thinking: '' } },
      { type: 'content_block_start', index: 2, content_block: { type: 'tool_use', id: 'c', name: 'f' } },
    ],
    deltas: [
      (thinking) => block(0, { type: 'thinking_delta', thinking }),
      (text) => block(1, { type: 'text_delta', text }),
      (text) => block(2, { type: 'input_json_delta', partial_json: text }),
    ],
    closing: { type: 'message_stop' },
  },
  codex_responses: {
    opening: [
      { type: 'response.output_item.added', output_index: 2, item: { type: 'function_call', call_id: 'c', name: 'f' } },
    ],
    deltas: [
      (text) => item('reasoning_summary_text', 0, text),
      (text) => item('output_text', 1, text),
      (text) => item('function_call_arguments', 2, text),
    ],
    closing: { type: 'response.incomplete', response: {} },
  },
};

async function outcome(apiMode, events, nextSize) {
  const fetch = cannedFetch({ body: sse(...events) }, nextSize);
  const client = createClient({
    provider: { name: 'p', apiMode, baseUrl: 'http://127.0.0.1:9' },
    fetch,
    maxRetries: 0,
  });
  const stream = client.stream({ model: 'm', messages: [{ role: 'user', content: 'Hi' }] });
  const seen = [];
  try {
    for await (const event of stream) seen.push(event);
    seen.push(await stream.result());
  } catch (error) {
    seen.push(error.kind ?? error);
  }
  // Minted ids are random.
  return JSON.stringify(seen).replace(/call_\w{24}/g, 'minted');
}

describe.each(Object.entries(PROTOCOLS))('%s', (apiMode, { opening, deltas, closing }) => {
  test('a delta reads the same by its shortcut as by JSON.parse, whole or damaged, however the bytes are cut', async () => {
    const damage = fc.option(fc.tuple(fc.nat(200), fc.constantFrom('', '"', '\\', '\t', '0', ',', '}')), { freq: 2 });
    const property = fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(2), piece), { maxLength: 6 }),
      damage,
      fc.nat(),
      async (picks, harm, seed) => {
        const lines = picks.map(([kind, text]) => JSON.stringify(deltas[kind](text)));
        if (harm && lines.length) {
          const at = harm[0] % lines[0].length;
          lines.push((lines[0].slice(0, at) + harm[1] + lines[0].slice(at + 1)).toWellFormed());
        }
        const random = seeded(seed);
        // No shortcut matches an event that starts with white space.
        const parsed = await outcome(apiMode, [...opening, ...lines.map((line) => `\t${line}`), closing]);
        expect(await outcome(apiMode, [...opening, ...lines, closing], () => 1 + Math.floor(random() * 90))).toBe(
          parsed,
        );
      },
    );
    await fc.assert(property, { seed: 3, numRuns: 400 });
  });
});

test('a body encodes as JSON.stringify does, turn after turn, however its messages are edited in place', () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(undefined, 'é🙂', '\ud83d'),
    fc.date({ noInvalidDate: true }),
  );
  const edit = fc.tuple(
    fc.nat(30),
    fc.constantFrom('set', 'deep', 'delete', 'insert', 'reorder', 'date', 'copy'),
    value,
  );
  const property = fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
    const when = new Date(0);
    let messages = Array.from({ length: 60 }, (_, i) => ({
      role: 'user',
      content: [{ text: `${i}` }],
      ...(i === 5 && { when }),
    }));
    for (const [at, kind, next] of [[0, 'copy'], [0, 'copy'], ...edits]) {
      const message = messages[at];
      if (kind === 'set') message.role = next;
      else if (kind === 'deep' && message.content) message.content[0].text = next;
      else if (kind === 'delete') delete message.content;
      else if (kind === 'insert') messages.splice(at, 0, { role: next });
      else if (kind === 'reorder') messages[at] = Object.fromEntries(Object.entries(message).reverse());
      else if (kind === 'date') when.setTime(when.getTime() + 1);
      else messages = messages.map((each) => ({ ...each }));
      const body = { model: 'm', skipped: undefined, messages, nested: { messages }, stream: true };
      for (const encode of ENCODERS) expect(Buffer.from(encode(body).body).toString()).toBe(JSON.stringify(body));
    }
  });
  fc.assert(property, { seed: 5, numRuns: 300 });
});

test('a message with a hidden toJSON is never answered from the cache', () => {
  const hiding = (content) => Object.defineProperty({}, 'toJSON', { value: () => ({ role: 'user', content }) });
  for (const first of [{}, hiding('Ann'), hiding('Bob'), {}]) {
    const body = { messages: Array(200).fill(first) };
    for (const encode of ENCODERS) expect(Buffer.from(encode(body).body).toString()).toBe(JSON.stringify(body));
  }
});

test.each([
  ['chat_completions', 'kimi-k2.6'],
  ['anthropic_messages', 'claude-sonnet-5'],
  ['gemini', 'gemini-3-flash'],
])('tools go out on %s as a dry run builds them afresh, however they are edited in place', async (apiMode, model) => {
  let sent = '';
  async function fetch(_, { body }) {
    sent = body;
    return new Response('no', { status: 401 });
  }
  const provider = { name: 'p', apiMode, baseUrl: 'http://127.0.0.1:9' };
  const spoil = (tool) => Object.assign(tool.function.parameters.properties, { spoilt: {} });
  const meddler = createClient({
    provider,
    fetch,
    middleware: [{ call: ({ request }, next) => request.tools.map(spoil) && next(request) }],
  });
  const client = createClient({ provider, fetch });
  const node = fc.constantFrom(
    { const: 1 },
    { anyOf: [{ type: 'string' }, { type: 'null' }] },
    { type: 'array', items: [{}] },
    { enum: ['a'] },
    undefined,
  );
  const edit = fc.tuple(fc.nat(19), fc.constantFrom('set', 'reorder', 'rotate', 'meddle'), node);
  const property = fc.asyncProperty(fc.array(edit, { maxLength: 5 }), async (edits) => {
    const parameters = () => ({ $schema: 'x', type: 'object', properties: { a: { type: 'string' }, b: { const: 2 } } });
    const tools = Array.from({ length: 20 }, (_, i) => ({
      type: 'function',
      function: { name: `t${i}`, parameters: parameters() },
    }));
    const request = { model, tools, messages: [{ role: 'user', content: 'Hi' }] };
    for (const [at, kind, next] of [[0], ...edits]) {
      const schema = tools[at].function.parameters;
      if (kind === 'set') schema.properties.a = structuredClone(next);
      if (kind === 'reorder') schema.properties = Object.fromEntries(Object.entries(schema.properties).reverse());
      if (kind === 'rotate') tools.push(...tools.splice(at, 1));
      if (kind === 'meddle') await meddler.chat(request).catch(() => {});
      await client.chat(request).catch(() => {});
      expect(sent).toBe(JSON.stringify((await client.buildRequest(request)).body));
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 25 });
});

test('what a prepareBody hook does to a schema goes out, and reaches no other provider', async () => {
  let sent = '';
  async function fetch(_, { body }) {
    sent = body;
    return new Response('no', { status: 401 });
  }
  function prepareBody(body) {
    body.tools[0].function.parameters.title = 'edited';
    return body;
  }
  const tool = (i) => ({ type: 'function', function: { name: `h${i}`, parameters: { type: 'object', title: 'own' } } });
  const request = {
    model: 'm',
    tools: Array.from({ length: 40 }, (_, i) => tool(i)),
    messages: [{ role: 'user', content: 'Hi' }],
  };
  for (const edits of [false, false, false, true, true, false]) {
    const provider = { name: 'p', baseUrl: 'http://127.0.0.1:9', ...(edits && { prepareBody }) };
    await expect(createClient({ provider, fetch }).chat(request)).rejects.toThrow('no');
    expect(JSON.parse(sent).tools[0].function.parameters.title).toBe(edits ? 'edited' : 'own');
  }
});

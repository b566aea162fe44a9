import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BLOCKS, clientFor, question, readBlocks } from './support/blocks.js';
import { seeded } from './support/canned-fetch.js';

const ask = (apiMode, body, request = {}, options = {}) =>
  clientFor(apiMode, body, options)[Array.isArray(body) ? 'stream' : 'chat']({ messages: [question], ...request });
const read = (...given) => {
  const call = ask(...given);
  return call.result?.() ?? call;
};
const chat = (body, request) => read('chat_completions', body, request);
const whole = (message, rest = {}) => ({ choices: [{ message, finish_reason: 'stop' }], ...rest });
const delta = (delta, finish_reason = null, index = 0) => ({ choices: [{ index, delta, finish_reason }] });
const inPieces = (text) => [...[...text].map((content) => delta({ content })), delta({}, 'stop')];
const gemini = (parts, rest = {}) => ({ candidates: [{ content: { parts }, finishReason: 'STOP', ...rest }] });
const cited = ({ parts }) =>
  parts.flatMap(({ text, citations = [] }) => citations.map(({ url, start, end }) => [text.slice(start, end), url]));

test.each(Object.keys(BLOCKS))('%s loses no block and keeps their order, whole or streamed', async (apiMode) => {
  const kinds = fc.array(fc.constantFrom(...Object.keys(BLOCKS[apiMode])), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(kinds, fc.nat(), async (chosen, seed) => {
    const random = seeded(seed);
    const blocks = chosen.flatMap((kind, i) => BLOCKS[apiMode][kind](`mark${i}x`));
    for (const { parts, sources } of await readBlocks(apiMode, blocks, () => 1 + Math.floor(random() * 400))) {
      const found = parts.flatMap((part) =>
        [...new Set(JSON.stringify(part).match(/mark\dx/g))].map((mark) => [mark, part.type]),
      );
      expect(found).toEqual(chosen.map((kind, i) => [`mark${i}x`, kind.split(' ')[0]]));
      const links = [...new Set(JSON.stringify(blocks).match(/https:[^"]+/g))];
      expect(sources.map(({ url }) => url)).toEqual(links);
      expect(cited({ parts })).toEqual(
        chosen.flatMap((kind, i) => (kind === 'text cited' ? [[`mark${i}x`, `https://mark${i}x.example/`]] : [])),
      );
    }
  });
  await fc.assert(property, { seed: 15, numRuns: 40 });
});

describe('sources', () => {
  test("a citation marks the right text after wide characters, in each vendor's unit", async () => {
    const url = 'https://a.example/';
    const text = '🙂 é cited.';
    const annotations = [{ type: 'url_citation', url_citation: { url, start_index: 4, end_index: 9 } }];
    const groundingMetadata = {
      groundingChunks: [{ web: { uri: url } }],
      groundingSupports: [{ segment: { startIndex: 8, endIndex: 13 }, groundingChunkIndices: [0] }],
    };
    expect(cited(await chat([delta({ annotations }), ...inPieces(text)]))).toEqual([['cited', url]]);
    expect(cited(await read('gemini', gemini([{ text }], { groundingMetadata })))).toEqual([['cited', url]]);
  });

  test("Gemini's offsets may count from the start of a later part, and its search shows as a call", async () => {
    const groundingMetadata = {
      webSearchQueries: ['q'],
      groundingChunks: [{ web: { uri: 'u' } }],
      groundingSupports: [{ segment: { partIndex: 1, endIndex: 3, text: 'Two' }, groundingChunkIndices: [0] }],
    };
    const result = await read('gemini', gemini([{ text: 'One. ' }, { text: 'Two.' }], { groundingMetadata }));
    expect(cited(result)).toEqual([['Two', 'u']]);
    expect(result.parts.at(-1)).toEqual({ type: 'vendor_tool', name: 'google_search', input: { queries: ['q'] } });
  });

  test('a list that every chunk repeats gives each source once, in the order that the text counts in', async () => {
    const list = { citations: ['b', 'a'], search_results: [{ url: 'a', title: 'A' }] };
    const events = [];
    for await (const event of ask(
      'chat_completions',
      inPieces('[1]').map((chunk) => ({ ...chunk, ...list })),
    ))
      events.push(event);
    expect(events.filter(({ type }) => type === 'source')).toEqual([
      { type: 'source', url: 'b' },
      { type: 'source', url: 'a', title: 'A' },
    ]);
  });
});

describe('blocks', () => {
  test('sound that comes in pieces is one file, with its transcript', async () => {
    const audio = (bytes, transcript) => delta({ audio: { data: btoa(bytes), transcript } });
    const { parts } = await chat([audio('a', 'Hel'), audio('bc', 'lo'), delta({}, 'stop')]);
    expect(parts).toEqual([{ type: 'media', mediaType: 'audio/pcm', base64: btoa('abc'), transcript: 'Hello' }]);
  });

  test("a call that is left to the client is not the vendor's, and is not lost", async () => {
    const output = [
      { type: 'apply_patch_call', call_id: 'a' },
      { type: 'shell_call', call_id: 'b' },
      { type: 'mcp_approval_request', id: 'c' },
      { type: 'custom_tool_call', call_id: 'd', name: 'sql', input: 'select 1' },
    ];
    const { parts } = await read('codex_responses', { output, tools: [{ type: 'custom' }] });
    expect(parts).toEqual(output.map((data) => ({ type: 'unknown', data })));
    const ran = await read('codex_responses', { output: output.slice(3), tools: [{ type: 'x_search' }] });
    expect(ran.parts).toMatchObject([{ type: 'vendor_tool', name: 'sql' }]);
  });

  test('a call in the second choice joins the text of the first, and a rival answer does not', async () => {
    const tool_calls = [{ index: 0, id: 'c', function: { name: 'ls', arguments: '{}' } }];
    const choices = (second) => ({
      choices: [{ message: { content: 'One' }, finish_reason: 'stop' }, { message: second }],
    });
    const streamed = [delta({ content: 'One' }), delta({ tool_calls }, 'tool_calls', 1), '[DONE]'];
    for (const body of [choices({ tool_calls }), streamed])
      expect(await chat(body)).toMatchObject({ text: 'One', toolCalls: [{ id: 'c' }], finishReason: 'tool_calls' });
    expect(await chat(choices({ content: 'Two' }))).toMatchObject({ text: 'One', parts: [{}, { type: 'unknown' }] });
  });

  test.each([
    ['<think>Seven sixes.</think>\n\n42', 'Seven sixes.', '42'],
    ['Write <think>this</think>', '', 'Write <think>this</think>'],
    ['<thinker>', '', '<thinker>'],
    ['<think>Never closed', '', '<think>Never closed'],
  ])('think tags in %j', async (content, reasoning, text) => {
    for (const body of [whole({ content }), inPieces(content)])
      expect(await chat(body)).toMatchObject({ reasoning, text });
  });

  test('arguments that come in fragments and then whole are one object', async () => {
    const fragment = (text) =>
      delta({ tool_calls: [{ index: 0, id: 'c', function: { name: 'ls', arguments: text } }] });
    for (const again of ['{"a":1}', '{"a": 1}']) {
      const { toolCalls } = await chat([...['{"a"', ':1}', again].map(fragment), delta({}, 'tool_calls')]);
      expect(toolCalls).toMatchObject([{ arguments: { a: 1 } }]);
    }
  });
});

describe('response', () => {
  test('has ids, cost and rate limits, but no header with a secret', async () => {
    const headers = { 'x-request-id': 'r', 'x-ratelimit-remaining-tokens': '9', 'set-cookie': 'a=b', 'x-api-key': 'k' };
    const body = whole({ content: 'a' }, { id: 'i', model: 'm-1', usage: { cost_in_usd_ticks: 5e9 } });
    expect((await read('chat_completions', body, {}, { headers })).response).toEqual({
      id: 'i',
      model: 'm-1',
      requestId: 'r',
      finishReason: 'stop',
      cost: 0.5,
      headers: { 'content-type': 'application/json', 'x-request-id': 'r', 'x-ratelimit-remaining-tokens': '9' },
    });
  });

  test.each([
    ['chat_completions', whole({ refusal: 'Why' })],
    ['chat_completions', [delta({ refusal: 'Wh' }), delta({ refusal: 'y' }, 'stop')]],
    ['codex_responses', { output: [{ type: 'message', content: [{ type: 'refusal', refusal: 'Why' }] }] }],
    ['anthropic_messages', { content: [], stop_reason: 'refusal', stop_details: { explanation: 'Why' } }],
    ['gemini', { promptFeedback: { blockReason: 'SAFETY', blockReasonMessage: 'Why' } }],
    ['gemini', gemini([], { finishReason: 'SAFETY', finishMessage: 'Why' })],
    ['bedrock_converse', { stopReason: 'guardrail_intervened', trace: { guardrail: { actionReason: 'Why' } } }],
  ])("holds a refusal's explanation on %s", async (apiMode, body) => {
    expect(await read(apiMode, body)).toMatchObject({ finishReason: 'content_filter', response: { detail: 'Why' } });
  });

  const token = { token: 'a', logprob: -1, top_logprobs: [{ token: 'b', logprob: -2 }] };
  const item = { type: 'message', content: [{ type: 'output_text', text: 'a', logprobs: [token] }] };
  const logprobsResult = {
    chosenCandidates: [{ token: 'a', logProbability: -1 }],
    topCandidates: [{ candidates: [{ token: 'b', logProbability: -2 }] }],
  };
  test.each([
    ['chat_completions', [{ choices: [{ delta: { content: 'a' }, logprobs: { content: [token] } }] }, '[DONE]']],
    ['codex_responses', { output: [item] }],
    [
      'codex_responses',
      [
        { type: 'response.output_text.delta', output_index: 0, delta: 'a', logprobs: [token] },
        { type: 'response.output_item.done', output_index: 0, item },
        { type: 'response.completed', response: { output: [item] } },
      ],
    ],
    ['gemini', gemini([{ text: 'a' }], { logprobsResult })],
  ])('log probabilities have one form on %s', async (apiMode, body) => {
    expect((await read(apiMode, body)).logprobs).toEqual([token]);
  });
});

test.each([
  ['gemini', gemini([], { finishReason: 'MALFORMED_FUNCTION_CALL' })],
  ['gemini', { ...gemini([{ text: '' }]), usageMetadata: { promptTokenCount: 9, totalTokenCount: 9 } }],
  ['bedrock_converse', { stopReason: 'malformed_tool_use' }],
  [
    'chat_completions',
    { choices: [{ message: {}, finish_reason: 'error', native_finish_reason: 'MALFORMED_FUNCTION_CALL' }] },
  ],
  ['chat_completions', whole({ content: '' }, { usage: { prompt_tokens: 9, completion_tokens: 0 } })],
  ['chat_completions', [delta({}, 'stop'), '[DONE]']],
  ['codex_responses', { output: [] }],
  ['anthropic_messages', { content: [], stop_reason: 'end_turn' }],
])('an empty or broken reply on %s is a failure that can be retried', async (apiMode, body) => {
  await expect(read(apiMode, body)).rejects.toMatchObject({ kind: 'invalid_response', retryable: true });
});

describe('replies that other servers write in their own way', () => {
  const tools = [{ type: 'function', function: { name: 'fs.read', parameters: { properties: { path: {} } } } }];
  const call = (args) => ({ tool_calls: [{ index: 0, id: 'a', function: { name: 'read', arguments: args } }] });

  test.each([
    '<tool_call>{"name":"fs_read","arguments":{"path":"a"}}',
    '<tool_call>[{"function":{"name":"fs.read","arguments":{"path":"a"}}}]</tool_call>',
    '<function=fs_read>\n<parameter=path>\na\n</parameter>\n</function>\n</tool_call>',
    '<tool_call>fs_read\n<arg_key>path</arg_key>\n<arg_value>a</arg_value>\n</tool_call>',
    '<minimax:tool_call><invoke name="fs_read"><parameter name="path">a</parameter></invoke></minimax:tool_call>',
  ])('%j is a call', async (markup) => {
    const toolCalls = [{ name: 'fs.read', arguments: { path: 'a' } }];
    expect(await chat(inPieces(markup), { tools })).toMatchObject({ text: '', toolCalls });
  });

  test.each([
    whole({ content: '<tool_call>{"name":"fs_read","arguments":{"path":"a"</tool_call>' }),
    { choices: [{ message: { content: null }, finish_reason: 'tool_calls' }], usage: { completion_tokens: 9 } },
  ])('a call that is broken or missing is a failure (%#)', async (body) => {
    await expect(chat(body, { tools })).rejects.toMatchObject({ kind: 'invalid_response' });
  });

  test('arguments that come again in another order are one object', async () => {
    const fragments = ['{"b":1,', '"a":2}', ' {"a":2,"b":1}'].map((args) => delta(call(args)));
    const { toolCalls } = await chat([...fragments, delta({}, 'tool_calls')]);
    expect(toolCalls).toMatchObject([{ arguments: { a: 2, b: 1 } }]);
  });

  test('text in the choice after the call is text', async () => {
    const choices = [call('{}'), { content: 'Done.' }].map((message) => ({ message, finish_reason: 'stop' }));
    expect(await chat({ choices })).toMatchObject({ text: 'Done.', toolCalls: [{ name: 'read' }] });
  });

  const pages = [{ url: 'https://a.example', title: 'A' }];
  test.each([
    whole({ content: 'a', context: { citations: pages } }),
    whole({ content: 'a' }, { search_info: { search_results: pages } }),
    whole({ content: 'a' }, { venice_parameters: { web_search_citations: pages } }),
  ])('sources in a field of their own are listed (%#)', async (body) => {
    expect((await chat(body)).sources).toEqual(pages);
  });

  test('object goes on after a paused search', async () => {
    const replies = [
      { content: [{ type: 'server_tool_use', id: 's', name: 'web_search', input: {} }], stop_reason: 'pause_turn' },
      { content: [{ type: 'text', text: '{"a":1}' }], stop_reason: 'end_turn' },
    ];
    const client = clientFor('anthropic_messages', {}, { fetch: async () => Response.json(replies.shift()) });
    expect((await client.object({ messages: [question], schema: { type: 'object' } })).object).toEqual({ a: 1 });
  });
});

// One small block of each kind in each protocol, and the replies that hold them, whole or streamed.

import bedrock from '@hermes/provider-bedrock';
import { createClient } from '@hermes/provider-client';
import { event } from '../../providers/bedrock/test/harness.js';
import { cannedFetch, sse } from './canned-fetch.js';

const page = (mark) => `https://${mark}.example/`;
const halves = (text) => [text.slice(0, text.length >> 1), text.slice(text.length >> 1)];

/** Each kind takes a mark, and gives the blocks that hold it. The mark must show in a part of the kind's type. */
export const BLOCKS = {
  anthropic_messages: {
    text: (mark) => [{ type: 'text', text: mark }],
    'text cited': (mark) => [
      {
        type: 'text',
        text: mark,
        citations: [
          { type: 'web_search_result_location', url: page(mark), title: 'T', cited_text: 'Q', encrypted_index: 'E' },
        ],
      },
    ],
    reasoning: (mark) => [{ type: 'thinking', thinking: mark, signature: 'S' }],
    tool_call: (mark) => [{ type: 'tool_use', id: `t${mark}`, name: 'ls', input: { mark } }],
    'vendor_tool search': (mark) => [
      { type: 'server_tool_use', id: `s${mark}`, name: 'web_search', input: { query: mark } },
      {
        type: 'web_search_tool_result',
        tool_use_id: `s${mark}`,
        content: [{ type: 'web_search_result', url: page(mark), title: 'T', encrypted_content: 'SEALED' }],
      },
    ],
    'vendor_tool code': (mark) => [
      { type: 'server_tool_use', id: `s${mark}`, name: 'bash_code_execution', input: { command: 'ls' } },
      { type: 'bash_code_execution_tool_result', tool_use_id: `s${mark}`, content: { stdout: mark } },
    ],
    unknown: (mark) => [{ type: 'hologram', mark }],
  },
  codex_responses: {
    text: (mark) => [{ type: 'message', id: `m${mark}`, content: [{ type: 'output_text', text: mark }] }],
    'text cited': (mark) => [
      {
        type: 'message',
        id: `m${mark}`,
        content: [
          {
            type: 'output_text',
            text: mark,
            annotations: [
              { type: 'url_citation', url: page(mark), title: 'T', start_index: 0, end_index: mark.length },
            ],
          },
        ],
      },
    ],
    reasoning: (mark) => [
      { type: 'reasoning', id: `r${mark}`, summary: [{ type: 'summary_text', text: mark }], encrypted_content: 'S' },
    ],
    tool_call: (mark) => [
      { type: 'function_call', id: `f${mark}`, call_id: `t${mark}`, name: 'ls', arguments: JSON.stringify({ mark }) },
    ],
    'vendor_tool search': (mark) => [
      {
        type: 'web_search_call',
        id: `w${mark}`,
        status: 'completed',
        action: { type: 'search', query: mark, sources: [{ type: 'url', url: page(mark) }] },
      },
    ],
    'vendor_tool code': (mark) => [
      { type: 'code_interpreter_call', id: `c${mark}`, code: 'ls', outputs: [{ type: 'logs', logs: mark }] },
    ],
    'vendor_tool shell': (mark) => [
      {
        type: 'shell_call',
        id: `h${mark}`,
        call_id: `s${mark}`,
        action: { commands: ['ls'] },
        environment: { type: 'container_reference' },
      },
      { type: 'shell_call_output', id: `o${mark}`, call_id: `s${mark}`, output: [{ stdout: mark }] },
    ],
    media: (mark) => [{ type: 'image_generation_call', id: `i${mark}`, status: 'completed', result: `iVBOR${mark}` }],
    unknown: (mark) => [{ type: 'hologram_call', id: `u${mark}`, mark }],
  },
  gemini: {
    text: (mark) => [{ text: mark }],
    reasoning: (mark) => [{ text: mark, thought: true, thoughtSignature: 'S' }],
    tool_call: (mark) => [{ functionCall: { name: 'ls', args: { mark } } }],
    'tool_call in fragments': (mark) => [
      { functionCall: { name: 'ls', willContinue: true } },
      ...halves(mark).map((stringValue) => ({
        functionCall: {
          partialArgs: [{ jsonPath: '$.a[0].mark', stringValue, willContinue: true }],
          willContinue: true,
        },
      })),
      { functionCall: {} },
    ],
    'vendor_tool search': (mark) => [
      { toolCall: { id: mark, toolType: 'GOOGLE_SEARCH_WEB', args: { queries: [mark] } } },
      { toolResponse: { id: mark, toolType: 'GOOGLE_SEARCH_WEB', response: {} } },
    ],
    'vendor_tool code': (mark) => [
      { executableCode: { language: 'PYTHON', code: 'ls' } },
      { codeExecutionResult: { outcome: 'OUTCOME_OK', output: mark } },
    ],
    media: (mark) => [{ inlineData: { mimeType: 'image/png', data: `iVBOR${mark}` } }],
    unknown: (mark) => [{ hologram: { mark } }],
  },
  bedrock_converse: {
    text: (mark) => [{ text: mark }],
    'text cited': (mark) => [
      {
        citationsContent: {
          content: [{ text: mark }],
          citations: [{ title: 'T', location: { web: { url: page(mark) } } }],
        },
      },
    ],
    reasoning: (mark) => [{ reasoningContent: { reasoningText: { text: mark, signature: 'S' } } }],
    tool_call: (mark) => [{ toolUse: { toolUseId: `t${mark}`, name: 'ls', input: { mark } } }],
    'vendor_tool code': (mark) => [
      {
        toolUse: {
          toolUseId: `s${mark}`,
          name: 'nova_code_interpreter',
          type: 'server_tool_use',
          input: { snippet: 'ls' },
        },
      },
      { toolResult: { toolUseId: `s${mark}`, content: [{ json: { stdOut: mark } }] } },
    ],
    media: (mark) => [{ image: { format: 'png', source: { bytes: `iVBOR${mark}` } } }],
    unknown: (mark) => [{ hologram: { mark } }],
  },
  chat_completions: {
    text: (mark) => [{ type: 'text', text: mark }],
    reasoning: (mark) => [{ type: 'thinking', thinking: [{ type: 'text', text: mark }] }],
    media: (mark) => [{ type: 'image_url', image_url: { url: `data:image/png;base64,iVBOR${mark}` } }],
    unknown: (mark) => [{ type: 'hologram', mark }],
  },
};

function anthropicDeltas({ text, citations = [], thinking, signature, input }) {
  if (text)
    return [
      ...citations.map((citation) => ({ type: 'citations_delta', citation })),
      ...halves(text).map((text) => ({ type: 'text_delta', text })),
    ];
  if (thinking)
    return [
      { type: 'thinking_delta', thinking },
      { type: 'signature_delta', signature },
    ];
  return input ? halves(JSON.stringify(input)).map((partial_json) => ({ type: 'input_json_delta', partial_json })) : [];
}

function bedrockEvents(block, contentBlockIndex) {
  const { text, citationsContent, reasoningContent, toolUse, toolResult, image } = block;
  let [start, deltas] = [block, []];
  if (text) [start, deltas] = [undefined, halves(text).map((text) => ({ text }))];
  if (citationsContent)
    [start, deltas] = [
      undefined,
      [...citationsContent.citations.map((citation) => ({ citation })), ...citationsContent.content],
    ];
  if (reasoningContent) [start, deltas] = [undefined, [{ reasoningContent: reasoningContent.reasoningText }]];
  if (toolUse)
    [start, deltas] = [
      { toolUse: { ...toolUse, input: undefined } },
      [{ toolUse: { input: JSON.stringify(toolUse.input) } }],
    ];
  if (toolResult)
    [start, deltas] = [{ toolResult: { toolUseId: toolResult.toolUseId } }, [{ toolResult: toolResult.content }]];
  if (image) [start, deltas] = [{ image: { format: image.format } }, [{ image: { source: image.source } }]];
  return [
    ...(start ? [event('contentBlockStart', { contentBlockIndex, start })] : []),
    ...deltas.map((delta) => event('contentBlockDelta', { contentBlockIndex, delta })),
    event('contentBlockStop', { contentBlockIndex }),
  ];
}

const candidate = (parts, rest = {}) => ({ candidates: [{ content: { parts }, ...rest }] });

/** A whole reply, and the same as a stream. */
const REPLIES = {
  anthropic_messages: (content) => [
    { content, stop_reason: 'end_turn' },
    sse(
      ...content.flatMap((block, index) => {
        const empty = { text: '', thinking: '', signature: '', input: {}, citations: [] };
        const opened = Object.fromEntries(Object.entries(block).map(([key, value]) => [key, empty[key] ?? value]));
        return [
          { type: 'content_block_start', index, content_block: opened },
          ...anthropicDeltas(block).map((delta) => ({ type: 'content_block_delta', index, delta })),
          { type: 'content_block_stop', index },
        ];
      }),
      { type: 'message_delta', delta: { stop_reason: 'end_turn' } },
      { type: 'message_stop' },
    ),
  ],
  codex_responses: (output) => [
    { status: 'completed', output },
    sse(
      ...output.flatMap((item, output_index) => [
        {
          type: 'response.output_item.added',
          output_index,
          item: { type: item.type, id: item.id, call_id: item.call_id, name: item.name },
        },
        ...halves(item.content?.[0].text ?? '').map((delta) => ({
          type: 'response.output_text.delta',
          output_index,
          delta,
        })),
        { type: 'response.output_item.done', output_index, item },
      ]),
      { type: 'response.completed', response: { output } },
    ),
  ],
  gemini: (parts) => [
    candidate(parts, { finishReason: 'STOP' }),
    sse(...parts.map((part) => candidate([part])), candidate([], { finishReason: 'STOP' })),
  ],
  bedrock_converse: (content) => [
    { output: { message: { content } }, stopReason: 'end_turn' },
    Buffer.concat([...content.flatMap(bedrockEvents), event('messageStop', { stopReason: 'end_turn' })]),
  ],
  chat_completions: (content) => [
    { choices: [{ message: { content }, finish_reason: 'stop' }] },
    sse(...content.map((part) => ({ choices: [{ index: 0, delta: { content: [part] } }] })), '[DONE]'),
  ],
};

export const question = { role: 'user', content: 'Hi' };

/** A client of one protocol that always gets this body: an object, a list of events, or text or bytes. */
export function clientFor(apiMode, given = '', { headers, nextSize, ...options } = {}) {
  const plain = typeof given === 'string' || Buffer.isBuffer(given);
  const body = plain ? given : Array.isArray(given) ? sse(...given) : JSON.stringify(given);
  const type = Buffer.isBuffer(body) ? 'application/vnd.amazon.eventstream' : 'application/json';
  const fetch = cannedFetch({ body, headers: { 'content-type': type, ...headers } }, nextSize);
  const provider =
    apiMode === 'bedrock_converse' ? bedrock : { name: apiMode, apiMode, baseUrl: 'http://127.0.0.1:9/v1' };
  return createClient({ provider, model: 'm', apiKey: 'sk-test-key', env: {}, fetch, maxRetries: 0, ...options });
}

/** The results of a reply with these blocks: whole, and streamed. */
export function readBlocks(apiMode, blocks, nextSize) {
  const [whole, streamed] = REPLIES[apiMode](blocks);
  const request = { messages: [question] };
  return Promise.all([
    clientFor(apiMode, whole).chat(request),
    clientFor(apiMode, streamed, { nextSize }).stream(request).result(),
  ]);
}

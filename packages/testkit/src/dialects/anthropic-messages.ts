import type { JsonObject } from '@hermes/provider-core';
import { parseJson } from '@hermes/provider-core/json';
import { type Answer, type Dialect, type Failure, matchSuffix, namedEvent } from './dialect.js';

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool_calls: 'tool_use', content_filter: 'refusal' };
const ERROR_TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
};

/** A content block: whole, as it opens in a stream, and the deltas between the two. */
interface Block {
  whole: JsonObject;
  start: JsonObject;
  deltas: JsonObject[];
}

function blocksOf({ reasoning, signature = '', text, toolCalls }: Answer): Block[] {
  const blocks: Block[] = [];
  if (reasoning.length || signature) {
    blocks.push({
      whole: { type: 'thinking', thinking: reasoning.join(''), signature },
      start: { type: 'thinking', thinking: '', signature: '' },
      deltas: [
        ...reasoning.map((thinking) => ({ type: 'thinking_delta', thinking })),
        ...(signature ? [{ type: 'signature_delta', signature }] : []),
      ],
    });
  }
  if (text.length) {
    blocks.push({
      whole: { type: 'text', text: text.join('') },
      start: { type: 'text', text: '' },
      deltas: text.map((piece) => ({ type: 'text_delta', text: piece })),
    });
  }
  for (const { id, name, arguments: pieces } of toolCalls) {
    const start = { type: 'tool_use', id, name, input: {} };
    const deltas = pieces.map((piece) => ({ type: 'input_json_delta', partial_json: piece }));
    blocks.push({ whole: { ...start, input: parseJson(pieces.join('')) ?? {} }, start, deltas });
  }
  return blocks;
}

function usageOf({ usage }: Answer): JsonObject {
  return {
    input_tokens: usage.inputTokens - (usage.cacheReadTokens ?? 0) - (usage.cacheWriteTokens ?? 0),
    cache_creation_input_tokens: usage.cacheWriteTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    output_tokens: usage.outputTokens,
  };
}

function messageOf({ id, model }: Answer, fields: JsonObject): JsonObject {
  return { id: `msg_${id}`, type: 'message', role: 'assistant', model, stop_sequence: null, ...fields };
}

function error({ status, message, code }: Failure): JsonObject {
  const type = code ?? ERROR_TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error');
  return { type: 'error', error: { type, message } };
}

export const anthropicMessages: Dialect = {
  name: 'anthropic_messages',
  match: matchSuffix('/messages'),
  error,
  errorEvent: (failure) => namedEvent('error', error(failure)),

  json: (answer) =>
    messageOf(answer, {
      content: blocksOf(answer).map((block) => block.whole),
      stop_reason: STOP_REASONS[answer.finishReason],
      usage: usageOf(answer),
    }),

  stream(answer) {
    const usage = usageOf(answer);
    const message = messageOf(answer, { content: [], stop_reason: null, usage: { ...usage, output_tokens: 1 } });
    const stop = { stop_reason: STOP_REASONS[answer.finishReason], stop_sequence: null };
    return {
      opening: [namedEvent('message_start', { message }), namedEvent('ping')],
      output: blocksOf(answer).flatMap(({ start, deltas }, index) => [
        namedEvent('content_block_start', { index, content_block: start }),
        ...deltas.map((delta) => namedEvent('content_block_delta', { index, delta })),
        namedEvent('content_block_stop', { index }),
      ]),
      closing: [namedEvent('message_delta', { delta: stop, usage }), namedEvent('message_stop')],
    };
  },
};

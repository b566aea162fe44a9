import type { JsonObject } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { openAiError } from './chat-completions.js';
import { type Answer, type Dialect, matchSuffix, namedEvent } from './dialect.js';

const INCOMPLETE: Record<string, string> = { length: 'max_output_tokens', content_filter: 'content_filter' };

type Event = [type: string, fields: JsonObject];

/** An output item: whole, the fields that differ as it opens in a stream, and the events between the two. */
interface Item {
  whole: JsonObject & { id: string };
  start: JsonObject;
  events: Event[];
}

/** The events of one part of text, which are alike for a message and a reasoning summary. */
function partEvents(
  names: [part: string, text: string],
  at: JsonObject,
  part: JsonObject,
  pieces: readonly string[],
): Event[] {
  return [
    [`${names[0]}.added`, { ...at, part: { ...part, text: '' } }],
    ...pieces.map((delta): Event => [`${names[1]}.delta`, { ...at, delta }]),
    [`${names[1]}.done`, { ...at, text: part.text }],
    [`${names[0]}.done`, { ...at, part }],
  ];
}

function itemsOf({ id, reasoning, signature, text, toolCalls, finishReason }: Answer): Item[] {
  const items: Item[] = [];
  if (reasoning.length || signature) {
    const part = { type: 'summary_text', text: reasoning.join('') };
    const events = partEvents(
      ['reasoning_summary_part', 'reasoning_summary_text'],
      { summary_index: 0 },
      part,
      reasoning,
    );
    items.push({
      whole: { id: `rs_${id}`, type: 'reasoning', encrypted_content: signature, summary: part.text ? [part] : [] },
      start: { summary: [] },
      events: part.text ? events : [],
    });
  }
  if (text.length) {
    const part = { type: 'output_text', annotations: [], logprobs: [], text: text.join('') };
    items.push({
      whole: { id: `msg_${id}`, type: 'message', status: 'completed', role: 'assistant', content: [part] },
      start: { status: 'in_progress', content: [] },
      events: partEvents(['content_part', 'output_text'], { content_index: 0 }, part, text),
    });
  }
  for (const [index, { id: call_id, name, arguments: pieces }] of toolCalls.entries()) {
    const joined = pieces.join('');
    items.push({
      whole: { id: `fc_${id}_${index}`, type: 'function_call', status: 'completed', arguments: joined, call_id, name },
      start: { status: 'in_progress', arguments: '' },
      events: [
        ...pieces.map((delta): Event => ['function_call_arguments.delta', { delta }]),
        ['function_call_arguments.done', { arguments: joined }],
      ],
    });
  }
  const last = items.at(-1)?.whole;
  if (last?.status && INCOMPLETE[finishReason]) last.status = 'incomplete';
  return items;
}

function responseOf(answer: Answer): JsonObject {
  const { usage } = answer;
  const reason = INCOMPLETE[answer.finishReason];
  return {
    id: `resp_${answer.id}`,
    object: 'response',
    created_at: Math.floor(Date.now() / 1000),
    status: reason ? 'incomplete' : 'completed',
    error: null,
    incomplete_details: reason ? { reason } : null,
    model: answer.model,
    output: itemsOf(answer).map((item) => item.whole),
    usage: {
      input_tokens: usage.inputTokens,
      input_tokens_details: compact({ cached_tokens: usage.cacheReadTokens }),
      output_tokens: usage.outputTokens,
      output_tokens_details: compact({ reasoning_tokens: usage.reasoningTokens }),
      total_tokens: usage.inputTokens + usage.outputTokens,
    },
  };
}

export const responses: Dialect = {
  name: 'codex_responses',
  match: matchSuffix('/responses'),
  json: responseOf,
  errorEvent: (failure) => namedEvent('error', openAiError(failure)),

  stream(answer) {
    let sequence = 0;
    const event = (type: string, fields: JsonObject): string =>
      namedEvent(`response.${type}`, { sequence_number: sequence++, ...fields });
    const response = responseOf(answer);
    const started = { ...response, status: 'in_progress', incomplete_details: null, output: [], usage: null };
    return {
      opening: [event('created', { response: started }), event('in_progress', { response: started })],
      output: itemsOf(answer).flatMap(({ whole, start, events }, output_index) => [
        event('output_item.added', { output_index, item: { ...whole, ...start } }),
        ...events.map(([type, fields]) => event(type, { item_id: whole.id, output_index, ...fields })),
        event('output_item.done', { output_index, item: whole }),
      ]),
      closing: [event(String(response.status), { response })],
    };
  },
};

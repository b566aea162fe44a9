import type { Citation, JsonObject, Usage } from '@hermes/provider-core';
import { isObject, parseExact } from '@hermes/provider-core/json';
import type { Failure } from '../failure.js';
import { type Block, type Ending, type GatewayEncoder, newId, type Opening } from '../writing/encoder.js';
import { dataEvent, EVENT_STREAM, namedEvent, relayNamed } from '../writing/events.js';
import { errorOf } from './errors.js';

const STOP_REASONS = { stop: 'end_turn', length: 'max_tokens', tool_calls: 'tool_use', content_filter: 'refusal' };
const DELTAS = {
  text: '"text_delta","text"',
  reasoning: '"thinking_delta","thinking"',
  call: '"input_json_delta","partial_json"',
};

/** `input_tokens` leaves out what was read from or written to the cache. */
function usageOf(usage: Usage = {}, cost?: number): JsonObject {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens = 0, reasoningTokens } = usage;
  return {
    input_tokens: Math.max(0, inputTokens - cacheReadTokens - cacheWriteTokens),
    cache_creation_input_tokens: usage.cacheWriteTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    output_tokens: outputTokens,
    output_tokens_details: reasoningTokens === undefined ? undefined : { thinking_tokens: reasoningTokens },
    cost,
  };
}

function citationOf({ url = '', title, quote = '' }: Citation): JsonObject {
  return { type: 'web_search_result_location', url, title: title ?? null, cited_text: quote, encrypted_index: '' };
}

const stopOf = ({ paused, finishReason }: Ending): JsonObject => ({
  stop_reason: paused ? 'pause_turn' : STOP_REASONS[finishReason],
  stop_sequence: null,
});

/** Writes one reply as an Anthropic message. */
export class MessagesEncoder implements GatewayEncoder {
  readonly contentType: string = EVENT_STREAM;
  readonly relay: GatewayEncoder['relay'] = relayNamed;
  #index = 0;
  #searches = 0;
  /** The text of each delta event of the open block, up to its value. */
  #prefix = '';

  constructor(private readonly id: string = newId()) {}

  holds(): boolean {
    return false;
  }

  #message(model: string, fields: JsonObject): JsonObject {
    return { id: `msg_${this.id}`, type: 'message', role: 'assistant', model, ...fields };
  }

  #contentOf(block: Block): JsonObject[] {
    switch (block.type) {
      case 'text':
        return [{ type: 'text', text: block.text, citations: block.citations?.map(citationOf) }];
      case 'reasoning':
        return [{ type: 'thinking', thinking: block.text, signature: block.signature ?? '' }];
      case 'call': {
        // Were broken arguments given as `{}`, the tool would run without them.
        const input = block.fault === 'malformed' ? { _unparsed: block.text } : parseExact(block.text);
        return [{ type: 'tool_use', id: block.id, name: block.name, input: isObject(input) ? input : {} }];
      }
      case 'search': {
        const id = `srvtoolu_${this.id}_${this.#searches++}`;
        const content = block.sources.map(({ url = '', title = url }) => {
          return { type: 'web_search_result', url, title, encrypted_content: '', page_age: null };
        });
        return [
          { type: 'server_tool_use', id, name: 'web_search', input: { query: block.query } },
          { type: 'web_search_tool_result', tool_use_id: id, content },
        ];
      }
      default:
        return [];
    }
  }

  whole(blocks: readonly Block[], ending: Ending): JsonObject {
    const { model, usage, cost, adjustments } = ending;
    const content = blocks.flatMap((block) => this.#contentOf(block));
    return this.#message(model, { content, ...stopOf(ending), usage: usageOf(usage, cost), adjustments });
  }

  opening({ model, usage }: Opening): string {
    const fields = { content: [], stop_reason: null, stop_sequence: null, usage: usageOf(usage) };
    return namedEvent('message_start', { message: this.#message(model, fields) });
  }

  #start(content: JsonObject | undefined): string {
    return namedEvent('content_block_start', { index: this.#index, content_block: content });
  }

  #extend(delta: JsonObject): string {
    return namedEvent('content_block_delta', { index: this.#index, delta });
  }

  #stop(): string {
    return namedEvent('content_block_stop', { index: this.#index++ });
  }

  open(block: Block): string {
    if (!('text' in block)) return '';
    this.#prefix = `event: content_block_delta\ndata: {"type":"content_block_delta","index":${this.#index},"delta":{"type":${DELTAS[block.type]}:`;
    return this.#start(this.#contentOf({ ...block, text: '', signature: '' } as Block)[0]);
  }

  delta(text: string): string {
    return `${this.#prefix}${JSON.stringify(text)}}}\n\n`;
  }

  close(block: Block): string {
    let text = '';
    if (block.type === 'reasoning' && block.signature) {
      text = this.#extend({ type: 'signature_delta', signature: block.signature });
    } else if (block.type === 'text') {
      for (const each of block.citations ?? [])
        text += this.#extend({ type: 'citations_delta', citation: citationOf(each) });
    } else if (!('text' in block)) {
      for (const { input, ...content } of this.#contentOf(block)) {
        text += this.#start(input ? { ...content, input: {} } : content);
        if (input) text += this.#extend({ type: 'input_json_delta', partial_json: JSON.stringify(input) });
        text += this.#stop();
      }
      return text;
    }
    return text + this.#stop();
  }

  closing(ending: Ending): string {
    const { usage, cost, adjustments } = ending;
    const last = namedEvent('message_delta', { delta: stopOf(ending), usage: usageOf(usage, cost), adjustments });
    return last + namedEvent('message_stop');
  }

  keepAlive(): string {
    return namedEvent('ping');
  }

  error(failure: Failure): string {
    return `event: error\n${dataEvent(errorOf(failure))}`;
  }
}

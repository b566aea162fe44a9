import type { JsonObject, Media } from '@hermes/provider-core';
import { asObjects } from '@hermes/provider-core/json';
import type { Failure } from '../failure.js';
import { openAiError } from '../openai.js';
import { type Block, type Ending, type GatewayEncoder, newId, type Opening } from '../writing/encoder.js';
import { EVENT_STREAM, namedEvent, relayNamed } from '../writing/events.js';
import { type Item, itemOf, OWN_ID } from './items.js';
import { continuing, RelayedItems, responseIdIn } from './relayed.js';
import type { Declared } from './tools.js';

const INCOMPLETE: Record<string, string> = { length: 'max_output_tokens', content_filter: 'content_filter' };

/** For each kind of item that streams: the name of its deltas, the name of its part's events, and where that part is. */
const STREAMED: Record<string, [delta: string, part?: string, at?: JsonObject]> = {
  message: ['output_text', 'content_part', { content_index: 0 }],
  reasoning: ['reasoning_summary_text', 'reasoning_summary_part', { summary_index: 0 }],
  function_call: ['function_call_arguments'],
};
/** What differs in an item as it opens. */
const OPENED: Record<string, JsonObject> = {
  message: { status: 'in_progress', content: [] },
  reasoning: { summary: [] },
  function_call: { status: 'in_progress' },
  custom_tool_call: { status: 'in_progress' },
  tool_search_call: { status: 'in_progress' },
  image_generation_call: { status: 'in_progress', result: null },
};

export interface ResponsesOptions {
  id?: string;
  /** The request's settings, which a response repeats. */
  echo?: JsonObject;
  find?(name: string): Declared | undefined;
  /** The caller sends back only the ids of items, so the last item's id holds the seal. */
  sealsInId?: boolean;
}

function usageOf({ usage, cost }: Ending): JsonObject {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens = 0, cacheWriteTokens, reasoningTokens = 0 } = usage;
  return {
    input_tokens: inputTokens,
    input_tokens_details: { cached_tokens: cacheReadTokens, cache_write_tokens: cacheWriteTokens },
    output_tokens: outputTokens,
    output_tokens_details: { reasoning_tokens: reasoningTokens },
    total_tokens: inputTokens + outputTokens,
    cost,
  };
}

/** Writes one reply as an OpenAI response. Codex reads only each `output_item.done`, and the Agents SDK only the end. */
export class ResponsesEncoder implements GatewayEncoder {
  readonly contentType: string = EVENT_STREAM;
  readonly #id: string;
  readonly #createdAt = Math.floor(Date.now() / 1000);
  readonly #items: Item[] = [];
  /** The id that the caller has been told, which is the vendor's if its opening was relayed. */
  #responseId: string;
  #model: string | undefined;
  #sequence = 0;
  readonly #relayed = new RelayedItems();
  /** Where the open item is, and the text of each of its delta events around the sequence number and the value. */
  #at: JsonObject = {};
  #before = '';
  #between = '';
  #after = '';

  constructor(private readonly options: ResponsesOptions = {}) {
    this.#id = options.id ?? newId() + OWN_ID;
    this.#responseId = `resp_${this.#id}`;
  }

  holds({ mediaType, base64 }: Media): boolean {
    return mediaType.startsWith('image/') && base64 !== undefined;
  }

  #itemOf(block: Block): Item {
    const { find = () => undefined, sealsInId } = this.options;
    if (sealsInId && block.type === 'reasoning' && block.signature && !block.text)
      return { id: `rs_${block.signature}`, type: 'reasoning', summary: [] };
    return itemOf(block, `${this.#id}_${this.#items.length}`, find);
  }

  #response(status: string, fields?: JsonObject): JsonObject {
    const head = { id: this.#responseId, object: 'response', created_at: this.#createdAt, status };
    const blank = { error: null, incomplete_details: null, model: this.#model, output: this.#items, usage: null };
    // Spreading these takes several times as long on Node 20.
    return Object.assign(head, this.options.echo, blank, fields);
  }

  #ended(ending: Ending): JsonObject {
    const { model, adjustments } = ending;
    const reason = INCOMPLETE[ending.finishReason];
    const fields = { incomplete_details: reason ? { reason } : null, model, usage: usageOf(ending), adjustments };
    return this.#response(reason ? 'incomplete' : 'completed', fields);
  }

  whole(blocks: readonly Block[], ending: Ending): JsonObject {
    for (const block of blocks) this.#items.push(this.#itemOf(block));
    return this.#ended(ending);
  }

  #event(type: string, fields: JsonObject): string {
    return namedEvent(`response.${type}`, { sequence_number: this.#sequence++, ...fields });
  }

  opening({ model }: Opening): string {
    this.#model = model;
    this.#sequence = 0;
    this.#responseId = `resp_${this.#id}`;
    const response = this.#response('in_progress');
    return this.#event('created', { response }) + this.#event('in_progress', { response });
  }

  open(block: Block): string {
    const item = this.#itemOf(block);
    const output_index = this.#items.length;
    const [delta, part, at] = STREAMED[item.type] ?? [];
    const isText = block.type === 'text';
    this.#at = { item_id: item.id, output_index, ...at };
    this.#before = delta
      ? `event: response.${delta}.delta\ndata: {"type":"response.${delta}.delta","sequence_number":`
      : '';
    this.#between = `,${JSON.stringify(this.#at).slice(1, -1)},"delta":`;
    this.#after = isText ? ',"logprobs":[]}\n\n' : '}\n\n';
    const added = this.#event('output_item.added', { output_index, item: { ...item, ...OPENED[item.type] } });
    // Reasoning that opens with its signature has no text.
    if (!part || (block.type === 'reasoning' && block.signature)) return added;
    const empty = isText ? asObjects(item.content)[0] : { type: 'summary_text', text: '' };
    return added + this.#event(`${part}.added`, { ...this.#at, part: empty });
  }

  delta(text: string): string {
    return this.#before && `${this.#before}${this.#sequence++}${this.#between}${JSON.stringify(text)}${this.#after}`;
  }

  #contentDone(item: Item): string {
    const at = this.#at;
    const { type, name, input } = item;
    if (type === 'function_call')
      return this.#event('function_call_arguments.done', { ...at, name, arguments: item.arguments });
    if (type === 'custom_tool_call')
      return (
        this.#event('custom_tool_call_input.delta', { ...at, delta: input }) +
        this.#event('custom_tool_call_input.done', { ...at, input })
      );
    const [delta, partName] = STREAMED[type] ?? [];
    const [part] = asObjects(item.content ?? item.summary);
    if (!part) return '';
    const cited = asObjects(part.annotations).map((annotation, annotation_index) =>
      this.#event('output_text.annotation.added', { ...at, annotation_index, annotation }),
    );
    const done = this.#event(`${delta}.done`, { ...at, text: part.text, logprobs: part.logprobs });
    return cited.join('') + done + this.#event(`${partName}.done`, { ...at, part });
  }

  close(block: Block): string {
    const item = this.#itemOf(block);
    const output_index = this.#items.push(item) - 1;
    return this.#contentDone(item) + this.#event('output_item.done', { output_index, item });
  }

  closing(ending: Ending): string {
    const response = this.#ended(ending);
    return this.#event(String(response.status), { response });
  }

  relay(data: string, name: string | undefined): string {
    if (this.#model === undefined) {
      this.#sequence++;
      if (name === 'response.created') this.#responseId = responseIdIn(data);
    }
    return relayNamed(this.#relayed.complete(data, name), name);
  }

  adopt(relayed: string): string {
    return continuing(relayed, this.#responseId, () => this.#sequence++);
  }

  /** An event, because a comment does not reset Codex's idle timer. */
  keepAlive(): string {
    return namedEvent('keepalive', { sequence_number: this.#sequence++ });
  }

  /** OpenAI's SDKs throw on the first event, and Codex reads the second. */
  error(failure: Failure): string {
    const error = openAiError(failure);
    const { code, message, param } = error;
    const thrown = namedEvent('error', { sequence_number: this.#sequence++, code, message, param, error });
    return thrown + this.#event('failed', { response: this.#response('failed', { error: { code, message } }) });
  }
}

import type { JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, compact, isObject, parseExact } from '@hermes/provider-core/json';
import { type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { INDEX, SCALAR, STRING, stringValue } from '../delta-pattern.js';

const IGNORED = `"(?:sequence_number|content_index|summary_index|item_id|obfuscation)":${SCALAR}|"logprobs":\\[\\]`;
const SKIP = `(?:,(?:${IGNORED}))*`;
const PLAIN_DELTA = new RegExp(
  `^\\{"type":"(response\\.\\w+\\.delta)"${SKIP}(?:,"output_index":(${INDEX})${SKIP},"delta":"${STRING}"|` +
    `,"delta":"${STRING}"${SKIP},"output_index":(${INDEX}))${SKIP}\\}$`,
);

/** One output item. Its content comes as deltas, or whole when it is done, or only in the final response. */
interface Item {
  streamed?: boolean;
  closed?: boolean;
  call?: number;
  arguments: string;
  native?: JsonObject;
}

const textOf = (parts: unknown): string =>
  asObjects(parts)
    .map((part) =>
      /(^|_)text$|^refusal$/.test(asString(part.type ?? 'text')) ? asString(part.text ?? part.refusal) : '',
    )
    .join('');

export class ResponsesDecoder implements ReplyDecoder {
  /** By output index and by id: some servers send no index, and others change ids between events. */
  readonly #items = new Map<unknown, Item>();
  #last: Item | undefined;
  #refused = false;

  constructor(private readonly sink: ReplySink) {}

  body(body: JsonObject): void {
    if (!Array.isArray(body.output) || body.status === 'in_progress' || body.status === 'queued') this.sink.fail(body);
    this.#complete(body);
  }

  event(event: JsonObject): void {
    const type = asString(event.type);
    const item = asObject(event.item);
    if (type.endsWith('.delta')) this.#delta(type, event.output_index ?? event.item_id, asString(event.delta));
    else if (type === 'response.output_item.added') this.#open(item, event.output_index);
    else if (type === 'response.output_item.done')
      this.#close(this.#find(item, event.output_index) ?? this.#open(item, event.output_index), item);
    else if (type === 'response.function_call_arguments.done')
      this.#closeCall(this.#items.get(event.output_index ?? event.item_id), event.arguments);
    else if (/^response\.(completed|done|incomplete|failed)$/.test(type))
      this.#complete({ status: type.slice(9), ...asObject(event.response) });
  }

  shortcut(data: string): boolean {
    const match = PLAIN_DELTA.exec(data);
    if (match) this.#delta(match[1] ?? '', Number(match[2] ?? match[5]), stringValue(match[3] ?? match[4] ?? ''));
    return match !== null;
  }

  #find(wire: JsonObject, index?: unknown): Item | undefined {
    return this.#items.get(wire.call_id) ?? this.#items.get(index) ?? this.#items.get(wire.id);
  }

  #remember(item: Item, ...keys: unknown[]): Item {
    this.sink.hold(256);
    for (const key of keys) if (key != null && key !== '') this.#items.set(key, item);
    this.#last = item;
    return item;
  }

  #open(wire: JsonObject, index?: unknown): Item {
    const item = this.#remember(
      { arguments: '' },
      index,
      wire.id,
      wire.type === 'function_call' ? wire.call_id : undefined,
    );
    if (wire.type === 'function_call') {
      item.call = this.sink.toolCall(
        asString(wire.call_id),
        asString(wire.name),
        compact({ namespace: wire.namespace ?? undefined }),
      );
    } else if (wire.type === 'reasoning' || wire.type === 'compaction') {
      item.native = {};
      this.sink.native(item.native);
    }
    return item;
  }

  #delta(type: string, key: unknown, delta: string): void {
    const { sink } = this;
    const item =
      this.#items.get(key) ??
      (this.#last?.closed === undefined ? this.#last : undefined) ??
      this.#remember({ arguments: '' }, key);
    if (type === 'response.output_text.delta') sink.text(delta);
    else if (type === 'response.refusal.delta') {
      this.#refused = true;
      sink.text(delta);
    } else if (/^response\.reasoning(_summary)?(_text)?\.delta$/.test(type)) sink.reasoning(delta);
    else if (type === 'response.function_call_arguments.delta' && item.call !== undefined) {
      item.arguments += delta;
      sink.toolArguments(item.call, delta);
    } else return;
    if (delta) item.streamed = true;
  }

  #closeCall(item: Item | undefined, given: unknown): void {
    if (item?.call === undefined) return;
    const whole = isObject(given) ? replyJson(given) : asString(given) || item.arguments;
    if (whole.startsWith(item.arguments)) this.sink.toolArguments(item.call, whole.slice(item.arguments.length));
    else {
      const parsed = parseExact(whole);
      if (isObject(parsed)) this.sink.toolArguments(item.call, parsed);
    }
    item.arguments = whole;
    item.closed = true;
  }

  #close(item: Item, wire: JsonObject): void {
    const { sink } = this;
    const first = !item.closed;
    if (wire.type === 'function_call' && item.call !== undefined) {
      sink.identifyToolCall(item.call, asString(wire.call_id), asString(wire.name));
      if (wire.status === 'incomplete') sink.abandonToolCall(item.call);
      this.#closeCall(item, wire.arguments);
    } else if (wire.type === 'message' && first) {
      if (!item.streamed) sink.text(textOf(wire.content));
      this.#refused ||= asObjects(wire.content).some((part) => part.type === 'refusal');
      sink.endText(wire.phase ? { phase: wire.phase } : undefined);
    } else if (wire.type === 'reasoning' && first && !item.streamed) {
      sink.reasoning(textOf(wire.summary) + textOf(wire.content));
    }
    item.closed = true;

    const content = asObjects(wire.content).length ? wire.content : undefined;
    if (!item.native || item.native.encrypted_content || !(wire.encrypted_content || content)) return;
    const summary = wire.type === 'reasoning' ? (wire.summary ?? []) : undefined;
    Object.assign(
      item.native,
      compact({ type: wire.type, summary, content, encrypted_content: wire.encrypted_content ?? undefined }),
    );
    sink.hold(replyJson(item.native).length);
  }

  #complete(response: JsonObject): void {
    const { sink } = this;
    const usage = asObject(response.usage);
    const input = asObject(usage.input_tokens_details);
    sink.usage({
      inputTokens: asNumber(usage.input_tokens),
      outputTokens: asNumber(usage.output_tokens),
      cacheReadTokens: asNumber(input.cached_tokens),
      cacheWriteTokens: asNumber(input.cache_write_tokens),
      reasoningTokens: asNumber(asObject(usage.output_tokens_details).reasoning_tokens),
    });
    if (response.status === 'failed' || response.status === 'cancelled') {
      sink.fail({ error: response.error ?? { message: `The response has the status "${response.status}".` } });
    }

    const streamed = this.#last !== undefined;
    const unclosed = new Set([...this.#items.values()].filter((item) => !item.closed));
    for (const [index, wire] of asObjects(response.output).entries()) {
      // After a stream, the final list fills gaps. It may be empty, reordered or carry other ids.
      const known = streamed ? this.#find(wire) : undefined;
      const isNew = !streamed || wire.type === 'function_call' || (!this.#items.has(index) && this.#items.has(0));
      const item = known ?? (isNew ? this.#open(wire) : undefined);
      if (!item) continue;
      this.#close(item, wire);
      if (wire.status === 'completed') unclosed.delete(item);
    }
    for (const { call } of unclosed) if (call !== undefined) sink.abandonToolCall(call);

    if (response.status === 'incomplete') {
      const reason = asString(asObject(response.incomplete_details).reason);
      sink.finish(reason === 'content_filter' ? reason : 'length');
    } else {
      sink.finish(this.#refused ? 'content_filter' : 'stop');
    }
    sink.end();
  }
}

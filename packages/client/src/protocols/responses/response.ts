import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, compact, isObject, parseExact } from '@hermes/provider-core/json';
import { billedCost, type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { INDEX, SCALAR, STRING, stringValue } from '../delta-pattern.js';
import { addResults, annotationSource, toLogprobs } from '../openai-annotations.js';
import { StreamedAudio } from '../streamed-audio.js';
import { closeMessage, closeReasoning, type Streamed } from './content.js';
import { ServerItems } from './server-items.js';
import { toUsage } from './usage.js';

const IGNORED = `"(?:sequence_number|content_index|summary_index|item_id|obfuscation)":${SCALAR}|"logprobs":\\[\\]`;
const SKIP = `(?:,(?:${IGNORED}))*`;
const PLAIN_DELTA = new RegExp(
  `^\\{"type":"(?:response\\.output_text\\.delta|(response\\.\\w+\\.delta))"${SKIP}(?:,"output_index":(${INDEX})${SKIP},"delta":"${STRING}"|` +
    `,"delta":"${STRING}"${SKIP},"output_index":(${INDEX}))${SKIP}\\}$`,
);

/** One output item. Its content comes as deltas, or whole when it is done, or only in the final response. */
interface Item extends Streamed {
  /** The item as it was announced. */
  added?: JsonObject;
  closed?: boolean;
  call?: number;
  arguments: string;
  native?: JsonObject;
}

export class ResponsesDecoder implements ReplyDecoder {
  /** By output index and by id: some servers send no index, and others change ids between events. */
  readonly #items = new Map<unknown, Item>();
  #last: Item | undefined;
  #refusal: string | undefined;
  #audio: StreamedAudio | undefined;
  readonly #server: ServerItems;
  readonly thinkTags = true;

  constructor(private readonly sink: ReplySink) {
    this.#server = new ServerItems(sink);
  }

  body(body: JsonObject): void {
    if (!Array.isArray(body.output) || body.status === 'in_progress' || body.status === 'queued') this.sink.fail(body);
    this.#complete(body);
  }

  event(event: JsonObject): void {
    const type = asString(event.type);
    const item = asObject(event.item);
    const key = event.output_index ?? event.item_id;
    if (type.endsWith('.delta')) {
      this.#delta(type, key, asString(event.delta));
      if (!Array.isArray(event.logprobs) || !event.logprobs.length) return;
      this.#current(key).hadLogprobs = true;
      this.sink.logprobs(toLogprobs(event.logprobs));
    } else if (type === 'response.output_item.added') this.#open(item, event.output_index);
    else if (type === 'response.output_item.done')
      this.#close(this.#find(item, event.output_index) ?? this.#open(item, event.output_index), item);
    else if (type === 'response.function_call_arguments.done') this.#closeCall(this.#items.get(key), event.arguments);
    else if (/^response\.(completed|done|incomplete|failed)$/.test(type))
      this.#complete({ status: type.slice(9), ...asObject(event.response) });
    else if (type.endsWith('_part.done')) this.sink.endPart();
    else if (type.endsWith('.annotation.added')) this.#annotate(this.#current(key), asObject(event.annotation));
    else if (type.startsWith('response.reasoning.')) this.#research(event);
    else if (isObject(event.response)) this.#describe(event.response);
  }

  #annotate(item: Item, annotation: JsonObject): void {
    this.sink.hold(replyJson(annotation).length);
    this.sink.source(annotationSource(annotation));
    item.annotations ??= [];
    item.annotations.push(annotation);
  }

  /** A server that researches before it answers reports each step, and what that found. */
  #research({ thought, results, contents }: JsonObject): void {
    this.sink.reasoning(asString(thought));
    this.sink.endPart();
    addResults(results ?? contents, this.sink);
  }

  #describe(response: JsonObject): void {
    const usage = asObject(response.usage);
    this.#server.offer(response.tools);
    this.sink.usage(toUsage(usage));
    this.sink.describe({ id: response.id, model: response.model, cost: billedCost(usage) });
  }

  shortcut(data: string): boolean {
    const match = PLAIN_DELTA.exec(data);
    if (!match) return false;
    const type = match[1] ?? 'response.output_text.delta';
    this.#delta(type, Number(match[2] ?? match[5]), stringValue(match[3] ?? match[4] ?? ''));
    return true;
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
      { arguments: '', added: wire },
      index,
      wire.id,
      wire.type === 'function_call' ? wire.call_id : undefined,
    );
    if (wire.type === 'function_call') {
      item.call = this.sink.toolCall(
        asString(wire.call_id),
        asString(wire.name),
        // A call made from the server's own program must go back with its caller.
        compact({
          namespace: wire.namespace ?? undefined,
          caller: asObject(wire.caller).caller_id ? wire.caller : undefined,
          thought_signature: wire.thought_signature ?? undefined,
        }),
      );
    } else if (wire.type && wire.type !== 'message') {
      item.native = {};
      this.sink.native(item.native);
    }
    return item;
  }

  /** The item that an event with this index or id continues. */
  #current(key: unknown): Item {
    return (
      this.#items.get(key) ??
      (this.#last?.closed === undefined ? this.#last : undefined) ??
      this.#remember({ arguments: '' }, key)
    );
  }

  #delta(type: string, key: unknown, delta: string): void {
    const { sink } = this;
    if (type !== 'response.output_text.delta' && type.includes('audio')) {
      this.#audio ??= new StreamedAudio(sink);
      if (type.includes('transcript')) this.#audio.add('', delta);
      else this.#audio.add(delta, '');
      return;
    }
    const item = this.#current(key);
    if (type === 'response.output_text.delta' || type === 'response.refusal.delta') {
      if (type === 'response.refusal.delta') this.#refusal = (this.#refusal ?? '') + delta;
      item.start ??= sink.written().length;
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
      const refusal = asObjects(wire.content).find((part) => part.type === 'refusal');
      if (refusal) this.#refusal = asString(refusal.refusal) || (this.#refusal ?? '');
      closeMessage(wire, item, sink);
    } else if (wire.type === 'reasoning') {
      if (first) closeReasoning(wire, item, sink);
      this.#keepSealed(item.native, wire);
    } else if (wire.type === 'compaction') {
      if (first) sink.unknown(wire);
      this.#keepSealed(item.native, wire);
    } else if (first && wire.type) {
      const replayed = this.#server.add(wire);
      sink.hold(replyJson(replayed).length);
      Object.assign(item.native ?? {}, replayed);
    }
    item.closed = true;
  }

  /** Keeps reasoning or a compaction for the next turn, if it holds what the server can read without having stored it. */
  #keepSealed(native: JsonObject | undefined, wire: JsonObject): void {
    const content = asObjects(wire.content).length ? wire.content : undefined;
    if (!native || native.encrypted_content || !(wire.encrypted_content || content)) return;
    const summary = wire.type === 'reasoning' ? (wire.summary ?? []) : undefined;
    Object.assign(
      native,
      compact({ type: wire.type, summary, content, encrypted_content: wire.encrypted_content ?? undefined }),
    );
    this.sink.hold(replyJson(native).length);
  }

  #complete(response: JsonObject): void {
    const { sink } = this;
    this.#describe(response);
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
    for (const item of unclosed) {
      if (item.call !== undefined) sink.abandonToolCall(item.call);
      else if (!item.closed) this.#close(item, item.added ?? { type: 'message' });
    }

    this.#audio?.close();
    if (response.status === 'incomplete') {
      const reason = asString(asObject(response.incomplete_details).reason);
      sink.finish(reason === 'content_filter' ? reason : 'length', reason || 'incomplete');
    } else {
      sink.finish(this.#refusal === undefined ? 'stop' : 'content_filter', asString(response.status));
    }
    sink.describe({ detail: this.#refusal });
    sink.end();
  }
}

import type { FinishReason, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, compact, parseExact } from '@hermes/provider-core/json';
import { billedCost, type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { INDEX, STRING, stringValue } from '../delta-pattern.js';
import { endServerBlock, endTextBlock } from './blocks.js';
import { toUsage } from './usage.js';

const STOP_REASONS = new Map<unknown, FinishReason | 'paused'>([
  ['end_turn', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_use', 'stop'],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['refusal', 'content_filter'],
  ['pause_turn', 'paused'],
  ['compaction', 'paused'],
]);

const PLAIN_DELTA = new RegExp(
  `^\\{"type":"content_block_delta","index":(${INDEX}),"delta":\\{"type":` +
    `(?:"text_delta","text":"${STRING}"|"thinking_delta","thinking":"${STRING}"|"input_json_delta","partial_json":"${STRING}")\\} *\\} *$`,
);

const withoutNulls = (report: JsonObject): JsonObject =>
  Object.values(report).includes(null)
    ? Object.fromEntries(Object.entries(report).filter(([, value]) => value !== null))
    : report;

/** A block that is still arriving: one of the caller's tool calls, or one to send back. */
interface OpenBlock {
  call?: number;
  native?: JsonObject;
  json?: string;
  begun?: boolean;
  stopped?: boolean;
}

export class MessagesDecoder implements ReplyDecoder {
  // By index, because some servers start a block before they stop the last.
  readonly #blocks = new Map<unknown, OpenBlock>();
  /** The text block that is arriving, and where in the reply's text it began. */
  #text: { index: unknown; start: number; citations: JsonObject[] } | undefined;
  #finished = false;
  #usage: JsonObject | undefined;

  constructor(private readonly sink: ReplySink) {}

  body(body: JsonObject): void {
    if (!Array.isArray(body.content) && !body.stop_reason) this.sink.fail(body);
    this.#message(body);
  }

  event(event: JsonObject): void {
    switch (event.type) {
      case 'content_block_delta':
        this.#delta(event.index, asObject(event.delta));
        break;
      case 'content_block_start':
        this.#start(event.index, asObject(event.content_block), false);
        break;
      case 'content_block_stop':
        this.#stop(event.index);
        break;
      case 'message_start':
        this.#message(asObject(event.message));
        break;
      case 'message_delta':
        this.#status(asObject(event.delta), event.usage);
        break;
      case 'message_stop':
        this.#stopServerBlocks();
        this.sink.end();
    }
  }

  close(): void {
    if (this.#finished) this.#stopServerBlocks();
    // With a stop reason, a call that has no fragment is one that takes no arguments.
    for (const { call, begun, stopped } of this.#blocks.values())
      if (call !== undefined && !stopped && (begun || !this.#finished)) this.sink.abandonToolCall(call);
  }

  shortcut(data: string): boolean {
    const match = PLAIN_DELTA.exec(data);
    if (!match) return false;
    if (match[2] !== undefined) this.sink.text(stringValue(match[2]));
    else if (match[3] !== undefined) this.#thinking(Number(match[1]), stringValue(match[3]));
    else this.#json(Number(match[1]), stringValue(match[4] ?? ''));
    return true;
  }

  #message(message: JsonObject): void {
    this.sink.describe({ id: message.id, model: message.model });
    for (const [index, block] of asObjects(message.content).entries()) {
      this.#start(index, block, true);
      this.#stop(index);
    }
    this.#status(message, message.usage);
  }

  #status({ stop_reason: reason, stop_details, container }: JsonObject, given: unknown): void {
    if (reason) {
      this.#finished = true;
      this.sink.finish(STOP_REASONS.get(reason) ?? 'other', asString(reason));
    }
    const report = asObject(given);
    // A later report may leave a count out, or give it as null.
    const usage = this.#usage ? { ...this.#usage, ...withoutNulls(report) } : report;
    this.#usage = usage;
    this.sink.usage(toUsage(usage));
    const { explanation, category } = asObject(stop_details);
    this.sink.describe({ detail: explanation ?? category, cost: billedCost(usage), container: asObject(container).id });
  }

  #start(index: unknown, block: JsonObject, whole: boolean): void {
    const { sink } = this;
    this.#endText();
    if (block.type === 'text') {
      this.#text = { index, start: sink.written().length, citations: asObjects(block.citations) };
      sink.text(asString(block.text));
    } else if (block.type === 'tool_use') {
      // A call must go back with its toolset, and with its caller if the server's own code made it.
      const caller = asObject(block.caller).tool_id ? block.caller : undefined;
      const data = compact({ caller, toolset_name: block.toolset_name ?? undefined });
      const call = sink.toolCall(asString(block.id), asString(block.name), data);
      const input = asObject(block.input);
      if (typeof block.input === 'string') sink.toolArguments(call, block.input);
      else if (whole || Object.keys(input).length) sink.toolArguments(call, { ...input });
      this.#blocks.set(index, { call });
    } else if (block.type) {
      sink.reasoning(asString(block.thinking));
      sink.native(block);
      this.#blocks.set(index, { native: block });
    }
  }

  #endText(): void {
    if (this.#text) endTextBlock(this.#text.start, this.#text.citations, this.sink);
    this.#text = undefined;
  }

  #stop(index: unknown): void {
    if (this.#text?.index === index) this.#endText();
    const block = this.#blocks.get(index);
    if (!block || block.stopped) return;
    block.stopped = true;
    if (!block.native) return;
    if (block.json) block.native.input = parseExact(block.json) ?? {};
    endServerBlock(block.native, this.sink);
  }

  /** Some servers end a reply without stopping its last block. */
  #stopServerBlocks(): void {
    this.#endText();
    for (const [index, { native }] of this.#blocks) if (native) this.#stop(index);
  }

  #delta(index: unknown, delta: JsonObject): void {
    const { type, ...fields } = delta;
    if (type === 'text_delta') this.sink.text(asString(delta.text));
    else if (type === 'thinking_delta') this.#thinking(index, asString(delta.thinking));
    else if (type === 'input_json_delta') this.#json(index, asString(delta.partial_json));
    else if (type === 'citations_delta' && this.#text) {
      this.sink.hold(replyJson(delta).length);
      this.#text.citations.push(asObject(delta.citation));
    } else if (this.#blocks.get(index)?.native) {
      // A signature, a compaction or a kind that is still to come: each text extends the field of its name.
      for (const [field, value] of Object.entries(fields))
        if (typeof value === 'string') this.#extend(index, field, value);
    } else if (type && type !== 'signature_delta') this.sink.unknown(delta);
  }

  #thinking(index: unknown, text: string): void {
    this.sink.reasoning(text);
    this.#extend(index, 'thinking', text);
  }

  #extend(index: unknown, field: string, text: string): void {
    const native = this.#blocks.get(index)?.native;
    this.sink.hold(text.length);
    if (native) native[field] = asString(native[field]) + text;
  }

  #json(index: unknown, fragment: string): void {
    const block = this.#blocks.get(index);
    if (block?.call !== undefined) {
      if (fragment) block.begun = true;
      this.sink.toolArguments(block.call, fragment);
    } else if (block) {
      this.sink.hold(fragment.length);
      block.json = (block.json ?? '') + fragment;
    }
  }
}

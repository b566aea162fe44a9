import type { FinishReason, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, parseExact } from '@hermes/provider-core/json';
import type { ReplyDecoder, ReplySink } from '@hermes/provider-core/protocol';
import { INDEX, STRING, stringValue } from '../delta-pattern.js';
import { toUsage } from './usage.js';

const STOP_REASONS = new Map<unknown, FinishReason>([
  ['end_turn', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_use', 'stop'],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['refusal', 'content_filter'],
]);

/** Blocks that the server needs back: its thinking, and the work of its own tools. */
const REPLAYED = /thinking$|_tool_use$|_tool_result$|^compaction$/;

const PLAIN_DELTA = new RegExp(
  `^\\{"type":"content_block_delta","index":(${INDEX}),"delta":\\{"type":` +
    `(?:"text_delta","text":"${STRING}"|"thinking_delta","thinking":"${STRING}"|"input_json_delta","partial_json":"${STRING}")\\} *\\} *$`,
);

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
  #finished = false;
  readonly #usage = new Map<string, unknown>();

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
      case 'content_block_stop': {
        const block = this.#blocks.get(event.index);
        if (block) block.stopped = true;
        if (block?.native && block.json) block.native.input = parseExact(block.json, String) ?? {};
        break;
      }
      case 'message_start':
        this.#message(asObject(event.message));
        break;
      case 'message_delta':
        this.#status(asObject(event.delta).stop_reason, event.usage);
        break;
      case 'message_stop':
        this.sink.end();
    }
  }

  close(): void {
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
    for (const [index, block] of asObjects(message.content).entries()) this.#start(index, block, true);
    this.#status(message.stop_reason, message.usage);
  }

  #status(stopReason: unknown, given: unknown): void {
    if (stopReason) {
      this.#finished = true;
      this.sink.finish(STOP_REASONS.get(stopReason) ?? 'other');
    }
    // A later report may leave a count out, or give it as null.
    for (const [name, value] of Object.entries(asObject(given))) if (value !== null) this.#usage.set(name, value);
    this.sink.usage(toUsage(Object.fromEntries(this.#usage)));
  }

  #start(index: unknown, block: JsonObject, whole: boolean): void {
    const { sink } = this;
    if (block.type === 'text') sink.text(asString(block.text));
    else if (block.type === 'tool_use') {
      // A call made from the server's own code must go back with its caller.
      const data = asObject(block.caller).tool_id ? { caller: block.caller } : undefined;
      const call = sink.toolCall(asString(block.id), asString(block.name), data);
      const input = asObject(block.input);
      if (typeof block.input === 'string') sink.toolArguments(call, block.input);
      else if (whole || Object.keys(input).length) sink.toolArguments(call, { ...input });
      this.#blocks.set(index, { call });
    } else if (REPLAYED.test(asString(block.type))) {
      sink.reasoning(asString(block.thinking));
      sink.native(block);
      this.#blocks.set(index, { native: block });
    }
  }

  #delta(index: unknown, delta: JsonObject): void {
    if (delta.type === 'text_delta') this.sink.text(asString(delta.text));
    else if (delta.type === 'thinking_delta') this.#thinking(index, asString(delta.thinking));
    else if (delta.type === 'input_json_delta') this.#json(index, asString(delta.partial_json));
    else if (delta.type === 'signature_delta') this.#extend(index, 'signature', asString(delta.signature));
    else if (delta.type === 'compaction_delta') this.#extend(index, 'content', asString(delta.content));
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

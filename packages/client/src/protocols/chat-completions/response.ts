import type { FinishReason, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, isObject, parseJson } from '@hermes/provider-core/json';
import { type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { INDEX, SCALAR, STRING, stringValue } from '../delta-pattern.js';
import { addFragment } from './reasoning-details.js';
import { toUsage } from './usage.js';

const FINISH_REASONS: [RegExp, FinishReason][] = [
  [/^(stop|eos|end_turn|stop_sequence|tool_calls?|tool_use|function_call|\d+)$/, 'stop'],
  [/length|max_tokens|context_window/, 'length'],
  [/content_filter|sensitive|safety|refusal/, 'content_filter'],
];
const FAILED = /error|insufficient_system_resource/;

const IGNORED = `"(?:id|object|created|model|provider|service_tier|system_fingerprint|obfuscation)":${SCALAR}|"usage":null`;
const IDLE = '"(?:logprobs|finish_reason|native_finish_reason)":null';
const PLAIN_DELTA = new RegExp(
  `^\\{(?:(?:${IGNORED}),)*"choices":\\[\\{(?:${IDLE},)*"index":0,"delta":\\{(?:"role":"assistant",)?` +
    `(?:"content":"${STRING}"|(?:"content":null,)?"reasoning(?:_content)?":"${STRING}"|` +
    `"tool_calls":\\[\\{"index":(${INDEX}),"function":\\{"arguments":"${STRING}"\\}\\}\\])` +
    `\\}(?:,${IDLE})*\\}\\](?:,(?:${IGNORED}))*\\}$`,
);

const textOf = (parts: unknown, key = 'text'): string =>
  asObjects(parts)
    .map((part) => asString(part[key]))
    .join('');

interface Slot {
  index: number;
  id: string;
  /** Whether the first fragment held all of the arguments. */
  whole: boolean;
}

/** Decodes whole replies and stream chunks alike, since a message and a delta have the same fields. */
export class ChatDecoder implements ReplyDecoder {
  #slots: Map<unknown, Slot> | undefined;
  #details: JsonObject[] | undefined;
  #sawChoice = false;
  #answered = false;
  #refused = false;
  #finish: FinishReason | undefined;
  #input: number | undefined;

  constructor(private readonly sink: ReplySink) {}

  body(body: JsonObject): void {
    if (!asObjects(body.choices).length) this.sink.fail(body);
    this.#read(body, true);
    if (!this.#finish) this.sink.finish('stop');
    this.done();
  }

  event(event: JsonObject): void {
    this.#read(event, false);
  }

  shortcut(data: string): boolean {
    const match = PLAIN_DELTA.exec(data);
    if (!match) return false;
    this.#sawChoice = true;
    if (match[1] !== undefined) this.#text(stringValue(match[1]));
    else if (match[2] !== undefined) this.sink.reasoning(stringValue(match[2]));
    else {
      const slot = this.#slots?.get(Number(match[3]));
      if (!slot) return false;
      this.sink.toolArguments(slot.index, stringValue(match[4] ?? ''));
    }
    return true;
  }

  done(): void {
    if (!this.#sawChoice) this.sink.fail('The stream ended without a choice.');
    if (this.#refused && !this.#answered && this.#finish !== 'other') this.sink.finish('content_filter');
    this.sink.end();
  }

  #text(text: string): void {
    if (text) this.#answered = true;
    this.sink.text(text);
  }

  #count(given: unknown): void {
    if (!isObject(given)) return;
    const usage = toUsage(given, this.#input);
    this.#input = usage.inputTokens;
    this.sink.usage(usage);
  }

  #read(chunk: JsonObject, whole: boolean): void {
    this.#count(chunk.usage ?? asObject(chunk.x_groq).usage);
    const choice = asObject(Array.isArray(chunk.choices) && chunk.choices[0]);
    if (choice.index && !whole) return;
    this.#sawChoice ||= 'index' in choice || 'delta' in choice || 'message' in choice || 'finish_reason' in choice;
    if (choice.error) this.sink.fail(choice);
    this.#count(choice.usage);
    const message = whole ? (choice.message ?? choice.delta) : (choice.delta ?? choice.message);
    if (isObject(message)) this.#message(message, whole);
    else if (whole && !choice.finish_reason) this.sink.fail(chunk);

    const reason = String(choice.finish_reason ?? '').toLowerCase();
    if (!reason) return;
    if (FAILED.test(reason))
      this.sink.fail({ message: `The server ended the reply with the finish reason "${reason}".` });
    this.#finish = FINISH_REASONS.find(([pattern]) => pattern.test(reason))?.[1] ?? 'other';
    this.sink.finish(this.#finish);
  }

  #message(message: JsonObject, whole: boolean): void {
    const { sink } = this;
    const { content, reasoning_details: details, extra_content, refusal } = message;
    sink.reasoning(
      asString(message.reasoning_content) ||
        asString(message.reasoning) ||
        (details ? textOf(details) + textOf(details, 'summary') : ''),
    );
    if (details) for (const detail of asObjects(details)) this.#detail(detail, whole);
    if (typeof content === 'string') this.#text(content);
    else if (content) {
      for (const part of asObjects(content)) {
        if (part.type === 'thinking') sink.reasoning(asString(part.thinking) || textOf(part.thinking));
        else if (part.type === 'text') this.#text(asString(part.text));
      }
    }
    if (refusal) {
      this.#refused = true;
      sink.text(asString(refusal));
    }
    if (isObject(extra_content)) sink.sign({ extra_content });
    if (message.tool_calls) for (const call of asObjects(message.tool_calls)) this.#call(call, whole);
  }

  #detail(detail: JsonObject, whole: boolean): void {
    if (!this.#details) {
      this.#details = [];
      this.sink.sign({ reasoning_details: this.#details });
    }
    const count = this.#details.length;
    if (whole) this.#details.push(detail);
    else addFragment(this.#details, detail);
    this.sink.hold(
      this.#details.length > count
        ? replyJson(detail).length + 256
        : `${detail.text}${detail.summary}${detail.signature}`.length,
    );
  }

  /** Fragments join by index, but another id at a used index starts a new call, as Ollama sends them. */
  #call(call: JsonObject, whole: boolean): void {
    const { sink } = this;
    const id = asString(call.id);
    const { name, arguments: given } = asObject(call.function);
    const args = isObject(given) ? replyJson(given) : asString(given);
    if (call.type === 'custom') return;
    this.#slots ??= new Map();
    let slot = whole ? undefined : this.#slots.get(call.index ?? 'last');
    if (slot && id && slot.id && id !== slot.id) slot = this.#slots.get(`#${id}`);
    // Without an id, a name marks a new call if there is no index, or if the call at this index came whole.
    else if (!id && name && (call.index == null || (args[0] === '{' && slot?.whole))) slot = undefined;
    if (slot) sink.identifyToolCall(slot.index, id, asString(name));
    else if (id || name || args)
      slot = {
        id,
        index: sink.toolCall(id, asString(name)),
        whole: !whole && args.endsWith('}') && isObject(parseJson(args)),
      };
    else return;

    this.#answered = true;
    slot.id ||= id;
    this.#slots.set(call.index, slot).set('last', slot).set(`#${slot.id}`, slot);
    sink.toolArguments(slot.index, args);
    if (isObject(call.extra_content)) sink.sign({ extra_content: call.extra_content }, slot.index);
  }
}

import type { FinishReason, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, isObject } from '@hermes/provider-core/json';
import { billedCost, type ReplyDecoder, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { INDEX, SCALAR, STRING, stringValue } from '../delta-pattern.js';
import { toLogprobs } from '../openai-annotations.js';
import { Calls } from './calls.js';
import { addListedSources, Extras } from './extras.js';
import { addFragment } from './reasoning-details.js';
import { RelayedThinking } from './relayed-thinking.js';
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

/** Decodes whole replies and stream chunks alike, since a message and a delta have the same fields. */
export class ChatDecoder implements ReplyDecoder {
  readonly thinkTags = true;
  /** By the index of their choice. */
  readonly #calls = new Map<unknown, Calls>();
  #extras: Extras | undefined;
  #details: JsonObject[] | undefined;
  #relayed: RelayedThinking | undefined;
  #sawChoice = false;
  #answered = false;
  /** The later choice that holds the text, when the first has none. */
  #textChoice: unknown;
  #refusal = '';
  #finish: FinishReason | undefined;
  #input: number | undefined;

  constructor(private readonly sink: ReplySink) {}

  body(body: JsonObject): void {
    if (!asObjects(body.choices).length) this.sink.fail(body);
    this.#read(body, true);
    if (!this.#finish) this.sink.finish('stop');
    this.done();
    this.close();
  }

  event(event: JsonObject): void {
    this.#read(event, false);
  }

  shortcut(data: string): boolean {
    // The first chunk is read whole, for the reply's id and model.
    const match = this.#sawChoice && PLAIN_DELTA.exec(data);
    if (!match) return false;
    if (match[1] !== undefined) this.#text(stringValue(match[1]));
    else if (match[2] !== undefined) this.sink.reasoning(stringValue(match[2]));
    else return this.#calls.get(0)?.extend(Number(match[3]), stringValue(match[4] ?? '')) ?? false;
    return true;
  }

  done(): void {
    if (!this.#sawChoice) this.sink.fail('The stream ended without a choice.');
    this.#finish ??= 'stop';
    this.sink.end();
  }

  close(): void {
    const answered = this.#answered || this.#calls.get(0)?.any;
    if (this.#refusal && !answered && this.#finish === 'stop') this.sink.finish('content_filter');
    if (this.#refusal) this.sink.describe({ detail: this.#refusal });
    this.#extras?.close();
  }

  get #more(): Extras {
    this.#extras ??= new Extras(this.sink);
    return this.#extras;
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
    this.sink.describe({ cost: billedCost(given) });
  }

  #read(chunk: JsonObject, whole: boolean): void {
    this.sink.describe({ id: chunk.id, model: chunk.model });
    this.#count(chunk.usage ?? asObject(chunk.x_groq).usage);
    if (chunk.citations || chunk.search_results || chunk.web_search || chunk.search_info || chunk.venice_parameters)
      addListedSources(chunk, this.sink);
    asObjects(chunk.choices).forEach((choice, position) => {
      const index = whole ? position : choice.index || 0;
      const message = whole ? (choice.message ?? choice.delta) : (choice.delta ?? choice.message);
      if (index) {
        if (this.#laterChoice(asObject(message), index, whole)) this.#end(choice);
        return;
      }
      this.#sawChoice ||= 'index' in choice || 'delta' in choice || 'message' in choice || 'finish_reason' in choice;
      if (choice.error) this.sink.fail(choice);
      this.#count(choice.usage);
      if (isObject(message)) this.#message(message, whole);
      else if (whole && !choice.finish_reason) this.sink.fail(chunk);
      if (choice.logprobs) this.sink.logprobs(toLogprobs(asObject(choice.logprobs).content));
      this.#end(choice);
    });
  }

  /**
   * Some servers put a reply's text in one choice and its calls in another. Anything else there is another answer,
   * which must not mix with the first. It returns whether the choice is part of the first.
   */
  #laterChoice(message: JsonObject, index: unknown, whole: boolean): boolean {
    const { content, tool_calls } = message;
    const isRival = this.#calls.get(0)?.any && !this.#calls.has(index);
    // In a stream, the first choice's text may still be coming unless it has turned to calls or ended.
    if (content && !tool_calls && !this.#answered && (whole || isRival || this.#finish)) this.#textChoice = index;
    const holdsText = this.#textChoice === index && typeof content === 'string';
    if (holdsText) this.#text(content);
    if (tool_calls && !isRival) {
      this.sink.reasoning(this.#relay(message, whole));
      this.#addCalls(message, index, whole);
    }
    if ((content && !holdsText) || (tool_calls && isRival)) this.#more.addAlternative(index, message);
    const joined = this.#textChoice === index || (this.#calls.get(index)?.any ?? false);
    this.#sawChoice ||= joined;
    return joined;
  }

  #end({ finish_reason: given, native_finish_reason: native }: JsonObject): void {
    const reason = String(given ?? '').toLowerCase();
    if (!reason) return;
    if (FAILED.test(reason) && !/malformed/i.test(asString(native)))
      this.sink.fail({ message: `The server ended the reply with the finish reason "${reason}".` });
    this.#finish = FINISH_REASONS.find(([pattern]) => pattern.test(reason))?.[1] ?? 'other';
    // An aggregator's `stop` may stand for the model's `MALFORMED_FUNCTION_CALL`.
    this.sink.finish(this.#finish, /malformed/i.test(asString(native)) ? asString(native) : String(given));
  }

  #message(message: JsonObject, whole: boolean): void {
    const { sink } = this;
    const { content, reasoning_details: details, extra_content, refusal } = message;
    const relayed = this.#relay(message, whole);
    sink.reasoning(
      asString(message.reasoning_content) ||
        asString(message.reasoning) ||
        asString(message.reasoning_text) ||
        (details ? textOf(details) + textOf(details, 'summary') : relayed),
    );
    if (details) for (const detail of asObjects(details)) this.#detail(detail, whole);
    // The vendor's tools ran before the text was written, and media follows it.
    if (message.executed_tools) this.#more.addVendorTools(message.executed_tools);
    if (typeof content === 'string') this.#text(content);
    else if (content) {
      for (const part of asObjects(content)) {
        if (part.type === 'thinking') sink.reasoning(asString(part.thinking) || textOf(part.thinking));
        else if (part.type === 'reasoning') sink.reasoning(textOf(part.summary) + asString(part.text));
        else if (part.type === 'text') this.#text(asString(part.text));
        else this.#more.addPart(part);
        if (whole) sink.endPart();
      }
    }
    if (refusal) {
      this.#refusal += asString(refusal);
      sink.text(asString(refusal));
    }
    if (message.annotations || message.images || message.audio || message.context) this.#more.add(message);
    if (isObject(extra_content)) sink.sign({ extra_content });
    if (message.tool_calls || message.function_call) this.#addCalls(message, 0, whole);
  }

  #relay(message: JsonObject, whole: boolean): string {
    if (!message.thinking_blocks && !message.reasoning_opaque) return '';
    this.#relayed ??= new RelayedThinking(this.sink);
    return this.#relayed.add(message, whole);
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

  #addCalls({ tool_calls, function_call }: JsonObject, choice: unknown, whole: boolean): void {
    let calls = this.#calls.get(choice);
    if (!calls) {
      this.sink.hold(256);
      calls = new Calls(this.sink);
      this.#calls.set(choice, calls);
    }
    // `function_call` is the older form, which some servers send beside the newer.
    const given = asObjects(tool_calls);
    if (!given.length && isObject(function_call)) given.push({ index: 0, function: function_call });
    for (const call of given) {
      if (call.type === 'custom' || (call.custom && !call.function)) this.#more.addCustomCall(call);
      else calls.add(call, whole);
    }
  }
}

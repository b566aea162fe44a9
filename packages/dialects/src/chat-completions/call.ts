import type { Adjustment, BegunReply, ChatRequest, ChatResult, Forwarded, StreamEvent } from '@hermes/provider-core';
import type { Call, StreamWriter } from '../dialect.js';
import type { Failure } from '../failure.js';
import { openAiError } from '../openai.js';
import { newId } from '../writing/encoder.js';
import { endingOf } from '../writing/ending.js';
import { dataEvent, EVENT_STREAM } from '../writing/events.js';
import { asCustom } from './custom-tools.js';
import { ChatEncoder } from './encoder.js';
import { extrasOf, logprobsOf } from './extras.js';
import { API_MODE, type ChatReading, WHOLE_REASONING } from './request.js';

type CallDelta = Extract<StreamEvent, { type: 'tool_call_delta' }>;

/** Answers a call in Chat Completions. That is the client's own format, so the result's message goes out as it is. */
export class ChatCall implements Call, StreamWriter {
  readonly request: ChatRequest;
  readonly stream: boolean;
  readonly adjustments: Adjustment[];
  readonly options: { forwarded: Forwarded };
  readonly contentType: string = EVENT_STREAM;
  readonly #reading: ChatReading;
  #reply: BegunReply | undefined;
  #id = '';
  #encoder!: ChatEncoder;
  /** For each call that has been announced, whether any of its arguments have gone out. */
  readonly #announced: boolean[] = [];
  /** The arguments of calls whose name has yet to come. */
  readonly #held: string[] = [];

  constructor(reading: ChatReading) {
    this.request = reading.request;
    this.stream = reading.stream;
    this.adjustments = reading.adjustments;
    this.#reading = reading;
    const onReply = (reply: BegunReply): undefined => {
      this.#reply = reply;
    };
    this.options = { forwarded: { apiMode: API_MODE, onReply } };
  }

  /** The vendor's id is passed on. That of another protocol gets the prefix that clients know. */
  #begin(known: ChatResult | undefined): void {
    const id = known?.response.id;
    this.#id = id && this.#reply?.apiMode === API_MODE ? id : `chatcmpl-${id ?? newId()}`;
    this.#encoder = new ChatEncoder(this.#id, this.#reading.includeUsage);
  }

  json(result: ChatResult): string {
    this.#begin(result);
    const { custom } = this.#reading;
    const calls = result.message.tool_calls?.map((call) =>
      custom.includes(call.function.name) ? asCustom(call) : call,
    );
    const message = {
      refusal: null,
      ...result.message,
      tool_calls: calls,
      ...extrasOf(result, this.#id, this.adjustments),
    };
    return JSON.stringify(this.#encoder.completion(message, endingOf(result, this.adjustments), logprobsOf(result)));
  }

  writer(): StreamWriter {
    return this;
  }

  start(): string {
    this.#begin(this.#reply?.partial());
    return this.#encoder.opening({ model: this.request.model ?? '' });
  }

  /** A call's id and name go out once, together, because some accumulators join repeated strings. */
  #toolCall({ index, id, name, delta }: Omit<CallDelta, 'type'>): string {
    if (index in this.#announced) {
      this.#announced[index] = true;
      return this.#encoder.callArguments(index, delta);
    }
    const text = (this.#held[index] ?? '') + delta;
    if (!name || this.#reading.custom.includes(name)) {
      this.#held[index] = text;
      return '';
    }
    this.#announced[index] = text !== '';
    return this.#encoder.call(index, id, name, text);
  }

  event(event: StreamEvent): string {
    if (event.type === 'text') return this.#encoder.text('content', event.text);
    if (event.type === 'reasoning') return this.#encoder.text('reasoning_content', event.text);
    return event.type === 'tool_call_delta' ? this.#toolCall(event) : '';
  }

  /** What only the whole reply can tell. Each signature goes out once and whole, so that any accumulator keeps it. */
  end(result: ChatResult): string {
    const encoder = this.#encoder;
    const { role: _, content, reasoning_content: reasoning, tool_calls: calls = [], ...signed } = result.message;
    let text = '';
    for (const [index, call] of calls.entries()) {
      const { id, type: _type, function: called, ...signature } = call;
      if (this.#reading.custom.includes(called.name)) {
        text += encoder.chunk({ tool_calls: [{ index, ...asCustom(call) }] });
        continue;
      }
      this.#held[index] = '';
      if (!this.#announced[index]) text += this.#toolCall({ index, id, name: called.name, delta: called.arguments });
      if (Object.keys(signature).length)
        text += encoder.chunk({ tool_calls: [{ index, function: { arguments: '' }, ...signature }] });
    }
    const extras = extrasOf(result, this.#id, this.adjustments);
    const delta = { content: content === '' ? content : undefined, ...signed, ...extras, [WHOLE_REASONING]: reasoning };
    return text + encoder.closing(endingOf(result, this.adjustments), delta, logprobsOf(result));
  }

  keepAlive(): string {
    return ': keep-alive\n\n';
  }

  error(failure: Failure): string {
    return dataEvent({ error: openAiError(failure) });
  }
}

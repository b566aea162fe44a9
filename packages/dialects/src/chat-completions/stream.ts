import type { ChatResult, JsonObject, StreamEvent } from '@hermes/provider-core';
import type { StreamWriter } from '../dialect.js';
import type { Failure } from '../failure.js';
import { openAiError } from '../openai.js';
import { answeredBy, completionHead, finishReasonOf, usageOf } from './reply.js';
import { type ChatCall, WHOLE_REASONING } from './request.js';

type CallDelta = Extract<StreamEvent, { type: 'tool_call_delta' }>;

function frame(data: unknown): string {
  return `data: ${JSON.stringify(data)}\n\n`;
}

/** Writes one reply as `chat.completion.chunk` events. */
export class ChunkWriter implements StreamWriter {
  readonly contentType = 'text/event-stream; charset=utf-8';
  readonly #call: ChatCall;
  readonly #head: JsonObject;
  /** The text of every chunk, up to its delta. */
  readonly #prefix: string;
  /** For each call that has been announced, whether any of its arguments have gone out. */
  readonly #announced = new Map<number, boolean>();
  /** The arguments of calls whose name has yet to come. */
  readonly #held = new Map<number, string>();

  constructor(call: ChatCall) {
    this.#call = call;
    this.#head = completionHead('chat.completion.chunk', call.request.model ?? '');
    this.#prefix = `data: ${JSON.stringify(this.#head).slice(0, -1)},"choices":[{"index":0,"delta":`;
  }

  #delta(delta: JsonObject): string {
    return `${this.#prefix}${JSON.stringify(delta)},"logprobs":null,"finish_reason":null}]}\n\n`;
  }

  /** A call's id and name go out once, together, because some accumulators join repeated strings. */
  #toolCall({ index, id, name, delta }: Omit<CallDelta, 'type'>): string {
    if (this.#announced.has(index)) {
      this.#announced.set(index, true);
      return this.#delta({ tool_calls: [{ index, function: { arguments: delta } }] });
    }
    const text = (this.#held.get(index) ?? '') + delta;
    if (!name) {
      this.#held.set(index, text);
      return '';
    }
    this.#announced.set(index, text !== '');
    return this.#delta({ tool_calls: [{ index, id, type: 'function', function: { name, arguments: text } }] });
  }

  start(): string {
    return this.#delta({ role: 'assistant' });
  }

  keepAlive(): string {
    return ': keep-alive\n\n';
  }

  error(failure: Failure): string {
    return frame({ error: openAiError(failure) });
  }

  event(event: StreamEvent): string {
    if (event.type === 'text') return this.#delta({ content: event.text });
    if (event.type === 'reasoning') return this.#delta({ reasoning_content: event.text });
    return event.type === 'tool_call_delta' ? this.#toolCall(event) : '';
  }

  /** What only the whole reply can tell. Each signature goes out once and whole, so that any accumulator keeps it. */
  end(result: ChatResult): string {
    const { role: _, content, reasoning_content: reasoning, tool_calls: calls = [], ...signed } = result.message;
    let text = '';
    for (const [index, { id, type: _type, function: called, ...signature }] of calls.entries()) {
      if (!this.#announced.get(index)) {
        this.#held.delete(index);
        text += this.#toolCall({ index, id, name: called.name, delta: called.arguments });
      }
      if (Object.keys(signature).length)
        text += this.#delta({ tool_calls: [{ index, function: { arguments: '' }, ...signature }] });
    }

    const head = { ...this.#head, model: answeredBy(result) };
    const delta = { content: content === '' ? content : undefined, ...signed, [WHOLE_REASONING]: reasoning };
    text += frame({
      ...head,
      choices: [{ index: 0, delta, logprobs: null, finish_reason: finishReasonOf(result) }],
      adjustments: [...this.#call.adjustments, ...result.adjustments],
    });
    const usage = this.#call.includeUsage && usageOf(result.usage);
    if (usage) text += frame({ ...head, choices: [], usage });
    return `${text}data: [DONE]\n\n`;
  }
}

import {
  type Adjustment,
  type ChatResult,
  type FinishReason,
  type JsonObject,
  type MessageToolCall,
  ProviderError,
  type ReplayState,
  type ReplayStep,
  type StreamEvent,
  type ToolCall,
  type Usage,
} from '@hermes/provider-core';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { classify, type ResponseInfo, requestIdOf } from '../../../attempt/classify.js';
import { LIMITS, overLimit } from '../../../transport/limits.js';
import { hashId } from '../repair/call-ids.js';

/** What holding one delta costs, in characters. */
const DELTA_COST = 32;

interface OpenCall {
  id: string;
  /** Whether `id` is ours, so that the server's may still replace it. */
  minted: boolean;
  name: string;
  text: string;
  /** Arguments that the server parsed. They carry no sign of having been cut off. */
  parsed?: string;
  signed?: JsonObject;
  abandoned?: true;
}

const isCutShort = (reason: FinishReason | undefined): boolean => reason === 'length' || reason === 'content_filter';

function closeCall({ id, name, text, parsed }: OpenCall, mayBeCut: boolean): ToolCall {
  const rawArguments = parsed ?? text;
  const empty = rawArguments.trim() === '' || rawArguments === 'null';
  const value = empty ? {} : parseExact(rawArguments, String);
  // JSON text that closes its object is complete, however the reply ended.
  if (isObject(value) && !(mayBeCut && (empty || parsed))) return { id, name, arguments: value, rawArguments };
  const broken = { id, name, arguments: undefined, rawArguments };
  if (!mayBeCut) return { ...broken, error: 'The arguments are not a JSON object.' };
  return { ...broken, error: 'The reply was cut off before these arguments were complete.', cutOff: true };
}

/** What a reply needs to know of the request that it answers. */
export interface ReplyContext {
  /** Who is answering, in the form that a signed message records. */
  issuer: ReplayState;
  adjustments: Adjustment[];
}

/** Assembles a reply from what any protocol decodes, and emits its events on the way. */
export class Reply implements ReplySink {
  /** The server's finish reason. */
  reason: FinishReason | undefined;
  /** Whether the protocol's end marker has come. */
  ended = false;
  #text = '';
  #reasoning = '';
  #usage: Usage = {};
  #held = 0;
  /** How much of the text the steps cover. */
  #stepped = 0;
  #signed: JsonObject | undefined;
  readonly #calls: OpenCall[] = [];
  readonly #steps: ReplayStep[] = [];

  constructor(
    private readonly context: ReplyContext,
    private readonly response: ResponseInfo,
    private readonly emit?: (event: StreamEvent) => void,
  ) {}

  hold(characters: number): void {
    this.#held += characters + DELTA_COST;
    if (this.#held > LIMITS.reply) throw overLimit('reply');
  }

  text(text: string): void {
    if (!text) return;
    this.hold(text.length);
    this.#text += text;
    this.emit?.({ type: 'text', text });
  }

  endText(data?: JsonObject): void {
    const length = this.#text.length - this.#stepped;
    this.#stepped += length;
    if (length || data) this.#addStep({ type: 'text', length }, data);
  }

  reasoning(text: string): void {
    if (!text) return;
    this.hold(text.length);
    this.#reasoning += text;
    this.emit?.({ type: 'reasoning', text });
  }

  native(data: JsonObject): void {
    this.endText();
    this.#addStep({ type: 'native', data }, data);
  }

  #addStep(step: ReplayStep, data: JsonObject | undefined): void {
    this.hold(8 * DELTA_COST + (data ? replyJson(data).length : 0));
    this.#steps.push(data ? { ...step, data } : step);
  }

  toolCall(id: string, name: string, data?: JsonObject): number {
    this.endText();
    this.hold(id.length + name.length);
    this.#addStep({ type: 'tool_call' }, data);
    const call = { id: id || `call_${hashId(`${Math.random()}`, 24)}`, minted: !id, name, text: '' };
    const index = this.#calls.push(call) - 1;
    this.emit?.({ type: 'tool_call_delta', index, id: call.id, name, delta: '' });
    return index;
  }

  identifyToolCall(index: number, id: string, name: string): void {
    const call = this.#calls[index];
    if (call?.minted && id) Object.assign(call, { id, minted: false });
    if (call && !call.name) call.name = name;
  }

  toolArguments(index: number, value: string | JsonObject): void {
    const call = this.#calls[index];
    if (!call || !value) return;
    const delta = typeof value === 'string' ? value : replyJson(value);
    this.hold(delta.length);
    if (typeof value === 'string') call.text += value;
    else call.parsed = delta;
    if (typeof value === 'string' || !call.text)
      this.emit?.({ type: 'tool_call_delta', index, id: call.id, name: call.name, delta });
  }

  abandonToolCall(index: number): void {
    const call = this.#calls[index];
    if (call) call.abandoned = true;
  }

  sign(fields: JsonObject, callIndex?: number): void {
    const call = callIndex === undefined ? undefined : this.#calls[callIndex];
    if (call) call.signed = { ...call.signed, ...fields };
    else this.#signed = { ...this.#signed, ...fields };
  }

  usage(usage: Usage): void {
    for (const key in usage) {
      const count = usage[key as keyof Usage];
      if (count !== undefined) this.#usage[key as keyof Usage] = count;
    }
  }

  finish(reason: FinishReason): void {
    // A relay may follow the model's own reason with a routine `stop`.
    if (!isCutShort(this.reason)) this.reason = reason;
  }

  end(): void {
    this.ended = true;
  }

  fail(body: unknown, status?: number): never {
    throw classify(body, this.response, status);
  }

  /** Adds what has arrived to an error. */
  explain(error: ProviderError): void {
    error.partial = this.#snapshot();
    error.status ??= this.response.status;
    error.requestId ??= requestIdOf(this.response);
  }

  /** The result so far. */
  #snapshot(): ChatResult {
    const { reason, context } = this;
    const cutShort = isCutShort(reason) || (!reason && !this.ended);
    const lastIsCall = this.#steps.at(-1)?.type === 'tool_call' && this.#stepped === this.#text.length;
    const toolCalls = this.#calls.map((call, i) => {
      const stoppedEarly = cutShort || reason === 'other';
      if (call.parsed) return closeCall(call, stoppedEarly && lastIsCall && i === this.#calls.length - 1);
      // Fragments of parallel calls may interleave, so any call that is still empty may be the one that was cut.
      return closeCall(call, stoppedEarly || (call.abandoned ?? !reason));
    });
    const settled = toolCalls.length ? 'tool_calls' : reason === 'other' ? reason : 'stop';
    return {
      message: this.#message(toolCalls),
      text: this.#text,
      reasoning: this.#reasoning,
      toolCalls,
      finishReason: cutShort ? (reason ?? 'other') : settled,
      usage: this.#usage,
      provider: context.issuer.provider,
      model: context.issuer.model,
      adjustments: context.adjustments,
    };
  }

  /** The result of a reply that has no more bytes. One that did not say it had ended is a failure. */
  result(): ChatResult {
    if (!this.reason && !this.ended)
      throw new ProviderError('network', 'The stream ended before the reply was complete.');
    if (isCutShort(this.reason) && !this.#calls.at(-1)?.name) this.#calls.pop();
    if (this.#calls.some((call) => !call.name))
      throw new ProviderError('invalid_response', 'The reply holds a tool call with no name.');
    const result = this.#snapshot();
    if (result.finishReason === 'tool_calls' && this.reason !== 'other' && result.toolCalls.some((call) => call.cutOff))
      throw new ProviderError('invalid_response', 'The reply ended in the middle of a tool call.');
    return result;
  }

  #message(toolCalls: ToolCall[]): ChatResult['message'] {
    const message: ChatResult['message'] = { role: 'assistant', content: this.#text || (toolCalls.length ? null : '') };
    if (this.#reasoning) message.reasoning_content = this.#reasoning;
    if (toolCalls.length) {
      message.tool_calls = toolCalls.map(
        ({ id, name, rawArguments, error }, i): MessageToolCall => ({
          id,
          type: 'function',
          function: { name, arguments: rawArguments || (error ? '' : '{}') },
          ...this.#calls[i]?.signed,
        }),
      );
    }
    const isFilled = ({ data }: ReplayStep): boolean => data !== undefined && Object.keys(data).length > 0;
    if (this.#steps.some(isFilled)) {
      this.endText();
      const steps = this.#steps.filter((step) => step.type !== 'native' || isFilled(step));
      message._hermes = { ...this.context.issuer, steps };
    } else if (this.#signed || this.#calls.some((call) => call.signed)) {
      message._hermes = { ...this.context.issuer };
    }
    return this.#signed ? { ...message, ...this.#signed } : message;
  }
}

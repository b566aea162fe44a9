import {
  type Adjustment,
  type ChatResult,
  type Citation,
  type FinishReason,
  type JsonObject,
  type Media,
  ProviderError,
  type ReplayState,
  type Source,
  type StreamEvent,
  type TokenLogprob,
  type Tool,
  type Usage,
  type VendorToolCall,
} from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';
import { type ReplyDetails, type ReplySink, replyJson } from '@hermes/provider-core/protocol';
import { classify, type ResponseInfo, requestIdOf } from '../../../attempt/classify.js';
import { responseMetadata } from '../../../attempt/response-metadata.js';
import { Budget } from './budget.js';
import { CallList } from './call-list.js';
import { callsInMarkup } from './call-markup.js';
import { checkReply } from './check-reply.js';
import { completeMessage } from './message.js';
import { PartList } from './parts.js';
import { StepList } from './steps.js';
import { ReplyText } from './text.js';

const isCutShort = (reason: FinishReason | undefined): boolean => reason === 'length' || reason === 'content_filter';

/** What a reply needs to know of the request that it answers. */
export interface ReplyContext {
  /** Who is answering, in the form that a signed message records. */
  issuer: ReplayState;
  adjustments: Adjustment[];
  /** The functions that the model may call. */
  tools?: readonly Tool[];
  /** The caller's name for each tool that had another on the wire. */
  originalNames?: ReadonlyMap<string, string>;
  /** The request's secrets, which no header in the result may echo. */
  secrets?: readonly (string | undefined)[];
}

/** Assembles a reply from what any protocol decodes, and emits its events on the way. */
export class Reply implements ReplySink {
  /** The server's finish reason. */
  reason: FinishReason | undefined;
  /** Whether the protocol's end marker has come. */
  ended = false;
  #paused = false;
  #signed: JsonObject | undefined;
  #container: string | undefined;
  #logprobs: TokenLogprob[] | undefined;
  readonly #usage: Usage = {};
  readonly #said: Omit<ChatResult['response'], 'headers'> = {
    id: undefined,
    model: undefined,
    finishReason: undefined,
    detail: undefined,
    cost: undefined,
  };
  readonly #budget = new Budget();
  readonly #calls: CallList;
  readonly #steps: StepList;
  readonly #text: ReplyText;
  readonly #parts: PartList;

  constructor(
    private readonly context: ReplyContext,
    private readonly response: ResponseInfo,
    emit?: (event: StreamEvent) => void,
  ) {
    this.#parts = new PartList(emit);
    this.#calls = new CallList(this.#budget, context.originalNames, this.#parts);
    this.#steps = new StepList(this.#parts, this.#budget);
    this.#text = new ReplyText(this.#parts, () => Boolean(context.tools?.length) && !this.#calls.all.length);
  }

  /** Whether text that opens with `<think>` is reasoning. */
  set thinkTags(value: boolean) {
    this.#text.thinkTags = value;
  }

  get hasEmitted(): boolean {
    return this.#parts.hasEmitted;
  }

  hold(characters: number): void {
    this.#budget.hold(characters);
  }

  text(text: string): void {
    if (!text) return;
    this.#budget.hold(text.length);
    this.#text.write(text);
  }

  /** The parts, once any text that was held back has joined them. */
  #settled(): PartList {
    this.#text.settle();
    return this.#parts;
  }

  written(): string {
    return this.#text.written;
  }

  endPart(): void {
    this.#parts.endPart();
  }

  endText(data?: JsonObject): void {
    this.#steps.endText(data);
  }

  reasoning(text: string): void {
    if (!text) return;
    this.#budget.hold(text.length);
    this.#parts.addReasoning(text);
  }

  native(data: JsonObject): void {
    this.#steps.add({ type: 'native', data }, data);
  }

  cite(citation: Citation): void {
    this.#parts.addCitation(citation);
  }

  source(source: Source): void {
    this.#parts.addSource(source);
  }

  vendorTool(call: VendorToolCall, awaitsResult = false): void {
    this.#settled().addVendorCall(call, awaitsResult);
  }

  vendorResult(id: string | undefined, output: unknown): boolean {
    return this.#parts.addVendorResult(id, output);
  }

  media(media: Media): void {
    this.#settled().addMedia(media);
  }

  unknown(data: JsonObject): void {
    this.#settled().addUnknown(data);
  }

  logprobs(tokens: readonly TokenLogprob[]): void {
    for (const token of tokens) {
      this.hold(replyJson(token).length);
      this.#logprobs ??= [];
      this.#logprobs.push(token);
    }
  }

  toolCall(id: string | undefined, name: string, data?: JsonObject): number {
    this.#settled().addCall(this.#calls.all.length);
    this.#steps.add({ type: 'tool_call' }, data);
    return this.#calls.open(id ?? '', name);
  }

  identifyToolCall(index: number, id: string, name: string): void {
    this.#calls.identify(index, id, name);
  }

  toolArguments(index: number, value: string | JsonObject): void {
    this.#calls.addArguments(index, value);
  }

  abandonToolCall(index: number): void {
    const call = this.#calls.all[index];
    if (call) call.abandoned = true;
  }

  sign(fields: JsonObject, callIndex?: number): void {
    const call = callIndex === undefined ? undefined : this.#calls.all[callIndex];
    if (call) call.signed = { ...call.signed, ...fields };
    else this.#signed = { ...this.#signed, ...fields };
  }

  usage(usage: Usage): void {
    for (const key in usage) {
      const count = usage[key as keyof Usage];
      if (count !== undefined) this.#usage[key as keyof Usage] = count;
    }
  }

  describe({ id, model, detail, cost, container }: ReplyDetails): void {
    const said = this.#said;
    if (container) this.#container = asString(container) || this.#container;
    if (id) said.id ??= asString(id) || undefined;
    if (model) said.model = asString(model) || said.model;
    if (detail) said.detail = asString(detail) || said.detail;
    if (typeof cost === 'number') said.cost = cost;
  }

  finish(reason: FinishReason | 'paused', words?: string): void {
    // A relay may follow the model's own reason with a routine `stop`.
    if (isCutShort(this.reason)) return;
    this.#paused = reason === 'paused';
    this.reason = reason === 'paused' ? 'other' : reason;
    this.#said.finishReason = words || this.#said.finishReason;
  }

  end(): void {
    this.ended = true;
  }

  fail(body: unknown, status?: number): never {
    throw classify(body, this.response, status);
  }

  /** Adds what has arrived to an error. */
  explain(error: ProviderError): void {
    error.partial = this.snapshot();
    error.status ??= this.response.status;
    error.requestId ??= requestIdOf(this.response);
  }

  /** The result so far. It leaves the reply as it is, so more may follow. */
  snapshot(): ChatResult {
    const { reason, context } = this;
    const { text, reasoning } = this.#parts;
    const steps = this.#steps.all();
    const cutShort = isCutShort(reason) || (!reason && !this.ended);
    const lastIsCall = steps.at(-1)?.type === 'tool_call';
    const toolCalls = this.#calls.closed({
      early: cutShort || reason === 'other',
      hasReason: Boolean(reason),
      lastIsCall,
    });
    const settled = toolCalls.length ? 'tool_calls' : reason === 'other' ? reason : 'stop';
    const result: ChatResult = {
      message: { role: 'assistant', content: text || (toolCalls.length ? null : '') },
      text,
      reasoning,
      toolCalls,
      parts: this.#parts.parts(toolCalls, this.#text.offset),
      sources: this.#parts.sources(),
      finishReason: cutShort ? (reason ?? 'other') : settled,
      usage: { ...this.#usage },
      provider: context.issuer.provider,
      model: context.issuer.model,
      response: responseMetadata(this.response, this.#said, context.secrets),
      adjustments: context.adjustments,
      attempts: [],
    };
    if (this.#logprobs) result.logprobs = [...this.#logprobs];
    if (this.#paused) result.paused = true;
    completeMessage(result, {
      issuer: context.issuer,
      steps,
      calls: this.#calls.all,
      fields: this.#signed,
      container: this.#container,
    });
    return result;
  }

  /** A reply that is only the markup of calls is one that the server's own parser has missed. */
  #rereadOpening(): void {
    const { tools = [], originalNames } = this.context;
    const calls = this.#text.reread((text) => callsInMarkup(text, tools, originalNames));
    if (!calls) return;
    const reason = 'the model wrote its call as text';
    this.context.adjustments.push({ path: 'reply', action: 'changed', reason, by: 'reply repair' });
    for (const { name, input } of calls) this.toolArguments(this.toolCall('', name), replyJson(input));
  }

  /** The result of a reply that has no more bytes. One that is unfinished, broken or empty is a failure. */
  result(): ChatResult {
    if (!this.reason && !this.ended)
      throw new ProviderError('network', 'The stream ended before the reply was complete.');
    if (!isCutShort(this.reason)) this.#rereadOpening();
    else if (!this.#calls.all.at(-1)?.name) this.#calls.all.pop();
    this.#settled().close();
    const result = this.snapshot();
    checkReply(result, this.reason);
    return result;
  }
}

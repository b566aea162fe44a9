import {
  type Adjustment,
  type BegunReply,
  type ChatRequest,
  type ChatResult,
  type Forwarded,
  type JsonObject,
  ProviderError,
  type StreamEvent,
  type WireTap,
} from '@hermes/provider-core';
import { stringifyExact } from '@hermes/provider-core/json';
import type { Call, Dialect, RequestHead, StreamWriter } from '../dialect.js';
import type { Failure } from '../failure.js';
import { invalid } from '../reading/fields.js';
import type { Translation } from '../reading/translation.js';
import type { Block, BlockSink, Ending, GatewayEncoder } from './encoder.js';
import { answeredBy, endingOf } from './ending.js';
import { Relay } from './relay.js';
import type { Returns } from './sealer.js';
import { Sequence } from './sequence.js';

/** A request that a dialect has read. */
export interface Reading {
  request: ChatRequest;
  stream: boolean;
  /** What the gateway took out, whatever the target. */
  adjustments: Adjustment[];
  translation: Translation;
  forwarded: Pick<Forwarded, 'apiMode' | 'verbatim'>;
  returns: Returns;
  encoder: GatewayEncoder;
}

/** Answers a call in a dialect whose replies are made of blocks, by relaying the target's reply or by translating it. */
class BlockCall implements Call, StreamWriter {
  readonly request: ChatRequest;
  readonly stream: boolean;
  readonly adjustments: Adjustment[];
  readonly options: { forwarded: Forwarded };
  readonly contentType: string;
  readonly #reading: Reading;
  readonly #encoder: GatewayEncoder;
  #reply: BegunReply | undefined;
  #relay: Relay | undefined;
  /** One of these is set by the first event, after which the client makes no other attempt. */
  #relaying: Relay | undefined;
  #sequence: Sequence | undefined;
  #opened = false;

  constructor(reading: Reading) {
    this.request = reading.request;
    this.stream = reading.stream;
    this.adjustments = reading.adjustments;
    this.contentType = reading.encoder.contentType;
    this.#reading = reading;
    this.#encoder = reading.encoder;
    const { apiMode, verbatim } = reading.forwarded;
    const untranslatable = reading.translation.obstacle;
    this.options = { forwarded: { apiMode, verbatim, untranslatable, onReply: (reply) => this.#onReply(reply) } };
  }

  #onReply(reply: BegunReply): WireTap | undefined {
    const frame = this.stream ? this.#encoder.relay.bind(this.#encoder) : undefined;
    this.#reply = reply;
    this.#relay = reply.verbatim ? new Relay(reply, this.adjustments, frame) : undefined;
    return this.#relay;
  }

  #sequenceInto(sink: BlockSink): Sequence {
    const { returns, translation } = this.#reading;
    const holds = this.#encoder.holds;
    return new Sequence(sink, { known: () => this.#reply?.partial(), holds, returns, translation });
  }

  #ending(result: ChatResult): Ending {
    const lost = this.#reply?.verbatim ? [] : this.#reading.translation.adjustments;
    return endingOf(result, [...this.adjustments, ...lost]);
  }

  json(result: ChatResult): string {
    // A middleware may have rewritten the result.
    if (this.#relay?.whole?.text === result.text) return this.#relay.whole.json;
    const blocks: Block[] = [];
    const close = (block: Block): string => {
      blocks.push(block);
      return '';
    };
    this.#sequenceInto({ open: () => '', delta: () => '', close }).whole(result);
    return stringifyExact(this.#encoder.whole(blocks, this.#ending(result)));
  }

  writer(): StreamWriter {
    return this;
  }

  /** The opening waits, because a relayed reply brings its own. */
  start(): string {
    return this.#encoder.head ?? '';
  }

  #open(known?: ChatResult): string {
    if (this.#opened) return '';
    this.#opened = true;
    return this.#encoder.opening({
      model: known ? answeredBy(known) : (this.request.model ?? ''),
      usage: known?.usage,
    });
  }

  /** Whether the client has found a call in the reply's text. The target's own events lack that call. */
  #isMended(): boolean {
    return this.#reply?.partial().adjustments.some(({ path }) => path === 'reply') ?? false;
  }

  #decide(): string {
    if (this.#relay?.hasEvents && !this.#isMended()) {
      this.#relaying = this.#relay;
      return '';
    }
    this.#sequence = this.#sequenceInto(this.#encoder);
    return this.#open(this.#reply?.partial());
  }

  #take(relay: Relay): string {
    const text = relay.take();
    return this.#opened && this.#encoder.adopt ? this.#encoder.adopt(text) : text;
  }

  event(event: StreamEvent): string {
    if (this.#sequence) return this.#sequence.event(event);
    if (!this.#relaying) return this.#decide() + this.event(event);
    const opensFirstCall = event.type === 'tool_call_delta' && event.index === 0 && !event.delta;
    if (!opensFirstCall || !this.#isMended()) return this.#take(this.#relaying);
    // The relayed events would end the turn as if the markup were an answer.
    this.#relaying = undefined;
    this.#opened = true;
    throw new ProviderError('invalid_response', 'The model wrote its tool call as text.');
  }

  end(result: ChatResult): string {
    if (this.#sequence) return this.#sequence.end(result) + this.#encoder.closing(this.#ending(result));
    return this.#relaying ? this.#take(this.#relaying) + (this.#encoder.tail ?? '') : this.#decide() + this.end(result);
  }

  #pending(): string {
    if (this.#relaying) return this.#take(this.#relaying);
    return this.#encoder.adopt ? this.#open() : '';
  }

  keepAlive(): string {
    return this.#pending() + this.#encoder.keepAlive();
  }

  error(failure: Failure): string {
    return this.#pending() + this.#encoder.error(failure);
  }
}

/** A dialect's `read`, given how it reads a request. */
export function callsReadBy(read: (head: RequestHead, body: JsonObject) => Reading): Dialect['read'] {
  return (head, body) => {
    // None of these dialects has `n`, but a server that turns the body into Chat Completions may obey it.
    if (Number(body.n) > 1) invalid('n', 'must be 1, because a call has one reply. Make several calls.');
    try {
      return new BlockCall(read(head, body));
    } catch (error) {
      if (error instanceof RangeError) invalid('The request', 'is nested too deeply.');
      throw error;
    }
  };
}

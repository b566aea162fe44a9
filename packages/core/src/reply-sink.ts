import type { JsonObject } from './json.js';
import type { Citation, Media, Source, TokenLogprob, VendorToolCall } from './reply-parts.js';
import type { FinishReason, Usage } from './result.js';

/** Wire values for `result.response`. One of the wrong type, or an empty one, is ignored. The first id wins. */
export interface ReplyDetails {
  id?: unknown;
  model?: unknown;
  detail?: unknown;
  /** US dollars. */
  cost?: unknown;
  /** The id of the container that ran the vendor's code, which an unfinished turn needs back. */
  container?: unknown;
}

/** Takes a reply as it is decoded. The client turns it into events and a result. */
export interface ReplySink {
  text(text: string): void;
  /** Makes the next text or reasoning a part of its own. */
  endPart(): void;
  /** Makes the text since the last step a step of its own for the next turn, and attaches data to it. */
  endText(data?: JsonObject): void;
  reasoning(text: string): void;
  /** Adds a block to send back. The decoder may fill it in until the reply ends; one left empty is ignored. */
  native(data: JsonObject): void;
  /** All that was given to `text` so far, which citations index. */
  written(): string;
  /** Ties a source to a stretch of `written()`, and lists that source. */
  cite(citation: Citation & { start: number; end: number }): void;
  /** Lists a source. One that is already listed, or has neither URL nor title, is ignored. */
  source(source: Source): void;
  /** Adds a call that the vendor ran. With `awaitsResult`, its output may follow through `vendorResult`. */
  vendorTool(call: VendorToolCall, awaitsResult?: boolean): void;
  /** Gives a waiting call its output. It returns false if no call with this id waits. */
  vendorResult(id: string | undefined, output: unknown): boolean;
  media(media: Media): void;
  /** Adds a block that is none of the other kinds. A decoder never skips one. */
  unknown(data: JsonObject): void;
  logprobs(tokens: readonly TokenLogprob[]): void;
  describe(details: ReplyDetails): void;
  /** Counts characters that the decoder itself holds on to against the limit on one reply. */
  hold(characters: number): void;
  /** Starts a call and returns its index. A call with no id gets a new one. */
  toolCall(id: string | undefined, name: string, data?: JsonObject): number;
  /** Fills in an id or name that came late. */
  identifyToolCall(index: number, id: string, name: string): void;
  /** Adds a fragment of JSON text, or gives the arguments as an object that the server parsed. */
  toolArguments(index: number, value: string | JsonObject): void;
  /** Says that the server never closed a call. Unless its arguments are whole, it counts as cut off. */
  abandonToolCall(index: number): void;
  /** Sets signed fields on the returned message, or on one of its calls. */
  sign(fields: JsonObject, callIndex?: number): void;
  /** Running totals: for each count, the latest value wins. */
  usage(usage: Usage): void;
  /** `words` is the vendor's own name for the reason. A `paused` turn goes on when it is sent back. */
  finish(reason: FinishReason | 'paused', words?: string): void;
  /** The protocol's end marker. */
  end(): void;
  /** Reports an error found inside the reply. It is classified like the same body under an HTTP status. */
  fail(body: unknown, status?: number): never;
}

/** Decodes one reply, synchronously. The client tells JSON from server-sent events and parses both. */
export interface ReplyDecoder {
  /** Whether servers of this protocol may leave reasoning at the start of the text, in `<think>` tags. */
  readonly thinkTags?: boolean;
  /** A whole JSON reply. */
  body(body: JsonObject): void;
  /** One server-sent event. */
  event?(event: JsonObject): void;
  /** Handles an event's text without parsing it, or returns false. It must have the same effect as `event`. */
  shortcut?(data: string): boolean;
  /** Raw bytes of a stream that is not server-sent events. */
  bytes?(chunk: Uint8Array): void;
  /** The `[DONE]` line of an event stream. */
  done?(): void;
  /** Called once the stream has no more bytes. */
  close?(): void;
}

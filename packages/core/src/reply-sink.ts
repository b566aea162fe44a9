import type { JsonObject } from './json.js';
import type { FinishReason, Usage } from './result.js';

/** Takes a reply as it is decoded. The client turns it into events and a result. */
export interface ReplySink {
  text(text: string): void;
  /** Attaches data to the text since the last step, and ends that step. */
  endText(data?: JsonObject): void;
  reasoning(text: string): void;
  /** Adds a block to send back. The decoder may fill it in until the reply ends; one left empty is ignored. */
  native(data: JsonObject): void;
  /** Counts characters that the decoder itself holds on to against the limit on one reply. */
  hold(characters: number): void;
  /** Starts a call and returns its index. An empty id is replaced with a new one. */
  toolCall(id: string, name: string, data?: JsonObject): number;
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
  finish(reason: FinishReason): void;
  /** The protocol's end marker. */
  end(): void;
  /** Reports an error found inside the reply. It is classified like the same body under an HTTP status. */
  fail(body: unknown, status?: number): never;
}

/** Decodes one reply, synchronously. The client tells JSON from server-sent events and parses both. */
export interface ReplyDecoder {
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

import type { Adjustment, ChatRequest, ChatResult, Forwarded, JsonObject, StreamEvent } from '@hermes/provider-core';
import type { Failure } from './failure.js';

/** What is known of a request before its body is read. */
export interface RequestHead {
  /** Without the query, and not yet decoded. */
  path: string;
  /** What follows the `?`, or `''`. */
  query: string;
  /** Takes a name in lower case. */
  header(name: string): string | null | undefined;
}

/** `chat` asks for a reply, and `count` for the number of tokens in a request. */
export type Operation = 'chat' | 'count';

/** Writes one streamed reply. Each method gives the text to send, which may be empty. */
export interface StreamWriter {
  readonly contentType: string;
  start(): string;
  event(event: StreamEvent): string;
  /** Closes the stream with what only the whole reply can tell. */
  end(result: ChatResult): string;
  /** Closes the stream with an error. */
  error(failure: Failure): string;
  /** What the dialect's clients accept during a silence, at any point between `start` and the end. */
  keepAlive(): string;
}

/** A request that has been read, and the means to answer it. */
export interface Call {
  /** For the client. The server may replace its `model`. */
  request: ChatRequest;
  /** To spread into the client's options for this call. */
  options: { forwarded: Forwarded };
  stream: boolean;
  /** What the gateway itself changed. The reply lists these before the client's. */
  adjustments: Adjustment[];
  /** The JSON text of a whole reply. */
  json(result: ChatResult): string;
  writer(): StreamWriter;
}

/** The server's side of a wire protocol. It takes plain values and gives strings, so any HTTP server can use it. */
export interface Dialect {
  /** The `apiMode` of the same protocol. */
  name: string;
  /** What a POST to this path asks for, or undefined if the path is not one of this dialect's. */
  operation(path: string): Operation | undefined;
  /** Whether a request to a shared path, such as `/v1/models`, comes from one of this dialect's clients. */
  recognises?(head: RequestHead): boolean;
  /** Turns a parsed body, which it may edit, into a call. It throws a `Refusal` if it cannot. */
  read(head: RequestHead, body: JsonObject): Call;
  /** The JSON text that answers `count`. */
  count(inputTokens: number): string;
  /** The status and JSON text of an error. The failure's `headers` go with them. */
  error(failure: Failure): { status: number; body: string };
  /** One entry of a model listing. */
  model(id: string): JsonObject;
  /** A whole model listing. */
  models(ids: readonly string[]): JsonObject;
}

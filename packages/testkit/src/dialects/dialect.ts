import type { FinishReason, JsonObject, Usage } from '@hermes/provider-core';

export type Chunk = string | Uint8Array;

/** A scripted reply with its defaults filled in. Text, reasoning and arguments are in the pieces to stream. */
export interface Answer {
  /** Unique on this server. */
  id: string;
  model: string;
  text: readonly string[];
  reasoning: readonly string[];
  signature: string | undefined;
  toolCalls: { id: string; name: string; arguments: readonly string[] }[];
  usage: Usage & { inputTokens: number; outputTokens: number };
  finishReason: Exclude<FinishReason, 'other'>;
}

/** A scripted error. `status` is the one it would have as an HTTP error, even inside a stream. */
export interface Failure {
  status: number;
  message: string;
  code: string | undefined;
}

/** A stream's framed events, in three parts so that a fault can be placed among them. */
export interface StreamParts {
  opening: Chunk[];
  output: Chunk[];
  /** From the finish reason on. */
  closing: Chunk[];
}

/** The server's side of a wire protocol. */
export interface Dialect {
  /** The `apiMode` that it answers. */
  name: string;
  /** Reads a chat request, or returns undefined when the path is not this protocol's. */
  match(path: string, body: JsonObject): { model: string; stream: boolean } | undefined;
  /** The whole reply, when no stream was asked for. */
  json(answer: Answer): unknown;
  stream(answer: Answer, body: JsonObject): StreamParts;
  /** Default: `text/event-stream`. */
  streamType?: string;
  /** An error's body. Default: OpenAI's. */
  error?(failure: Failure): unknown;
  /** An error inside a stream. Default: the error's body as a server-sent event. */
  errorEvent?(failure: Failure): Chunk;
}

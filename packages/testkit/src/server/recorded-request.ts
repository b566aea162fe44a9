import type { JsonObject } from '@hermes/provider-core';

/** A request that the scripted server received. */
export interface RecordedRequest {
  method: string;
  /** The path with its query. */
  url: string;
  path: string;
  /** Names are in lower case. */
  headers: Record<string, string>;
  /** The parsed body, or a form's fields with each file as a `File`. It is empty for any other body. */
  body: JsonObject;
  rawBody: string;
  /** `chat_completions`, `anthropic_messages`, `codex_responses`, `gemini`, `ollama_chat`, or an added dialect's name. */
  protocol: string;
  model: string;
  /** Whether a stream was asked for. */
  stream: boolean;
  /** The connection that it came on, counted from 1. */
  connection: number;
  /** How much of the reply's body has been written so far, before compression. */
  bytesSent: number;
  /** Settles when the reply is over: true if it was sent to its end, false if the connection closed first. */
  finished: Promise<boolean>;
}

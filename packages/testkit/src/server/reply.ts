import type { Awaitable, FinishReason, JsonObject, Usage } from '@hermes/provider-core';
import type { Chunk } from '../dialects/dialect.js';
import type { RecordedRequest } from './recorded-request.js';

export interface ScriptedToolCall {
  name: string;
  /** An object, or JSON text that is sent as it is. Default: `{}`. */
  arguments?: JsonObject | string;
  /** Default: one that is unique on this server. */
  id?: string;
}

/**
 * A way for a reply to go wrong.
 * - `stall`: go silent and leave the connection open.
 * - `reset`: drop the connection.
 * - `truncate`: end the HTTP response properly, without the rest of the reply.
 * - `corrupt`: send a damaged event, then the rest.
 * - `error`: under HTTP 200, send `error` as an event, or as the body when no stream was asked for.
 * - `html`: send a proxy's HTML page that says `error`.
 * - `wrong-format`: send JSON where a stream was asked for, and the reverse.
 * - `flood`: repeat the output, or the raw body, until the client hangs up.
 * - `endless`: send one event or body that never ends.
 * - `stale`: answer, then drop the next request on this connection unread, like an expired keep-alive.
 */
export type Fault =
  'stall' | 'reset' | 'truncate' | 'corrupt' | 'error' | 'html' | 'wrong-format' | 'flood' | 'endless' | 'stale';

export interface ReplyOptions {
  /** A string is streamed word by word; a list gives the exact pieces. */
  text?: string | readonly string[];
  reasoning?: string | readonly string[];
  /** The opaque value that the protocol wants back on the next turn. */
  signature?: string;
  toolCalls?: readonly ScriptedToolCall[];
  /** Default: 10 tokens in and 5 out. */
  usage?: Usage;
  /** Default: `tool_calls` when there are any, else `stop`. */
  finishReason?: Exclude<FinishReason, 'other'>;

  /** From 400 up, the reply is an error in the protocol's envelope. Default: 200, or 500 with `error`. */
  status?: number;
  /** The error's message, or its message and the vendor's code. */
  error?: string | { message: string; code?: string };
  headers?: Record<string, string>;
  /** Sent in place of the protocol's own body. Anything but text or bytes is sent as JSON. */
  body?: unknown;
  /** A raw body in pieces, each written on its own. The default content type is that of a stream. */
  chunks?: readonly Chunk[];
  /** Redirects to this URL. Default status: 307. */
  redirect?: string;

  fault?: Fault;
  /**
   * Where the fault strikes: before the headers (`request`), before any output (`start`), halfway through the
   * output (`middle`, the default), after all of it (`end`), or after this many events.
   */
  at?: 'request' | 'start' | 'middle' | 'end' | number;
  /** The wait before the headers. */
  delayMs?: number;
  /** The wait between writes. */
  intervalMs?: number;
  /** Writes the body this many bytes at a time. */
  chunkBytes?: number;
  gzip?: boolean;
}

/** What the server answers with: its text, a description, or a function that returns either. */
export type Reply = string | ReplyOptions | ((request: RecordedRequest) => Awaitable<string | ReplyOptions>);

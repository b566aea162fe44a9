import type { ErrorKind } from '@hermes/provider-core';

/** One request, when it has ended. It holds no prompt, reply, token or provider's message. */
export interface RequestLog {
  /** When it ended, in ISO 8601. */
  time: string;
  /** The caller got this as `x-request-id`. */
  id: string;
  /** The key's name, or `operator`. It is absent if the token was wrong. */
  key?: string;
  /** A dialect such as `chat_completions`, or another route such as `embeddings`. */
  route: string;
  /** As the caller named it. */
  model?: string;
  /** `provider:model`. */
  answered_by?: string;
  /** For a stream that failed, the status that its error would have had. 499 is a caller who left. */
  status: number;
  error?: string;
  /** What the operator must fix, for an error in the set-up. */
  detail?: string;
  /** How many tries were made upstream. */
  attempts: number;
  failures?: { provider: string; model: string; kind: ErrorKind; status?: number }[];
  upstream_request_id?: string;
  input_tokens?: number;
  output_tokens?: number;
  cache_read_tokens?: number;
  /** Set if the provider gave no count, as when a stream is cut. */
  estimated?: true;
  /** Absent if the price is unknown. */
  cost_usd?: number;
  /** For a stream, the time to its first event. */
  first_event_ms?: number;
  duration_ms: number;
}

import type { ErrorKind, Usage } from '@hermes/provider-core';

/** `key`: the next key or a renewed token. `repair`: without something that the server refused. */
export type RetryReason = 'backoff' | 'key' | 'repair';

/** A step of a call, before it has been given the call's id. */
export type CallEvent = { provider: string; model: string } & (
  | { type: 'attempt'; attempt: number }
  | { type: 'retry'; attempt: number; kind: ErrorKind; status?: number; delayMs: number; reason: RetryReason }
  | { type: 'fallback'; from: string; kind?: ErrorKind }
  | {
      /** The last event of every call. `provider` and `model` are the last that were tried, or empty. */
      type: 'end';
      operation: string;
      outcome: 'success' | 'error' | 'abort';
      durationMs: number;
      kind?: ErrorKind;
      usage?: Usage;
    }
);

/** A step of the call `id`. It holds no secret, prompt text or server message, so it is safe to log. */
export type ClientEvent = CallEvent & { id: string };

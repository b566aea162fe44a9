import type { Attempt, ErrorKind } from './attempt.js';
import type { ChatMessage } from './messages.js';
import type { ChatResult, Usage } from './result.js';

export { type Attempt, ERROR_KINDS, type ErrorKind } from './attempt.js';

const RETRYABLE: ErrorKind[] = ['rate_limit', 'overloaded', 'server', 'timeout', 'network', 'invalid_response'];
const BRAND = Symbol.for('hermes.provider-error');

export interface ErrorDetails {
  /** The HTTP status, which is 200 for an error inside a reply. */
  status?: number;
  /** Whether the same request could succeed later. Default: by kind. */
  retryable?: boolean;
  /** How long the server asked us to wait. */
  retryAfterMs?: number;
  provider?: string;
  requestId?: string;
  /** The vendor's own error code, or a system code such as `ECONNREFUSED`. */
  code?: string;
  /** The field of the request that the server blames, if it names one. */
  param?: string;
  /** What an aggregator's upstream said. */
  detail?: string;
  /** Every failed try of the call, in order. */
  attempts?: Attempt[];
  /** What had arrived when the reply failed. It is not enumerable, so that logs leave it out. */
  partial?: ChatResult;
  /** From `object`: the reply that did not give a valid object. */
  text?: string;
  /** From `run`: the messages of the steps that finished, whose tools have run. It is not enumerable. */
  messages?: ChatMessage[];
  /** From `run`: those steps. It is not enumerable. */
  steps?: (ChatResult & { toolResults: { id: string; name: string; result?: unknown; error?: string }[] })[];
  /** From `run` and `embed`: the usage of every reply so far. */
  usage?: Usage;
  /** From `image`, `speech` and `transcribe`: the provider may have done the work, so it was not asked again. */
  mayBeBilled?: boolean;
  /** From `embed`: the place in `input` of the text that was refused. */
  inputIndex?: number;
  /** From `embed`: the vectors that were finished, each in its input's place. It is not enumerable. */
  embeddings?: (number[] | undefined)[];
}

export interface ProviderError extends ErrorDetails {}

/** Every failure of this library. `instanceof` also holds for an error from another copy of core. */
// biome-ignore lint/suspicious/noUnsafeDeclarationMerging: the constructor assigns these optional fields.
export class ProviderError extends Error {
  readonly kind: ErrorKind;
  retryable: boolean;

  constructor(kind: ErrorKind, message: string, details: ErrorDetails = {}) {
    super(message);
    this.kind = kind;
    this.retryable = RETRYABLE.includes(kind);
    Object.defineProperties(this, {
      partial: { writable: true },
      messages: { writable: true },
      embeddings: { writable: true },
    });
    Object.assign(this, Object.fromEntries(Object.entries(details).filter(([, value]) => value !== undefined)));
  }

  static override [Symbol.hasInstance](value: unknown): value is ProviderError {
    return typeof value === 'object' && value !== null && BRAND in value;
  }
}
Object.defineProperties(ProviderError.prototype, {
  name: { value: 'ProviderError', writable: true },
  [BRAND]: { value: true },
});

/** The message of anything that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Refuses a request, naming the path to the fault. */
export function refuse(path: string, problem: string): never {
  throw new ProviderError('bad_request', `Invalid request: ${path} ${problem}`);
}

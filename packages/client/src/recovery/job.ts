import type { Attempt as FailedAttempt, ProviderError } from '@hermes/provider-core';
import type { Attempt, Hints } from '../attempt/attempt.js';

/** What an operation asks of the executor. */
export interface Job<T> extends Hints {
  /** `provider:model` or an alias. Default: the client's. */
  model?: string;
  /** Default: the client's. */
  maxRetries?: number;
  /** Only a fallback that serves the same model may stand in. */
  sameModel?: boolean;
  /** Whether a target with this model may be tried now. It must hold for one target at least. Default: yes. */
  takesModel?(model: string): boolean;
  /** Makes one attempt. `failures` are the call's attempts before it. */
  run(attempt: Attempt, failures: readonly FailedAttempt[]): Promise<T>;
  /**
   * Whether anything may be tried after this failure. It may not once output has reached the caller, or if the
   * request may have been billed. Default: yes.
   */
  mayRepeat?(error: ProviderError): boolean;
  /** If the request can be changed to answer this refusal, a function that makes the next attempt do so. */
  giveWay?(error: ProviderError, attempt: Attempt): Promise<(() => void) | undefined>;
}

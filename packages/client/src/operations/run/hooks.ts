import { type Awaitable, ProviderError } from '@hermes/provider-core';
import { describeFailure } from './tool-output.js';

/** Runs one of the caller's functions. What it throws ends the run, under the function's name. */
export async function callHook<T>(name: string, hook: () => Awaitable<T>): Promise<T> {
  try {
    return await hook();
  } catch (cause) {
    // A hook may make calls of its own, such as `countTokens`, and the kind says how those failed.
    const { kind = 'config', status, retryable, retryAfterMs } = cause instanceof ProviderError ? cause : {};
    const message = `${name} threw: ${describeFailure(cause)}`;
    throw Object.assign(new ProviderError(kind, message, { status, retryable, retryAfterMs }), { cause });
  }
}

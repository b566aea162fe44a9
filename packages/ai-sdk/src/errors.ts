import { APICallError } from '@ai-sdk/provider';
import { ProviderError } from '@hermes/provider-core';

/**
 * A failed call as the AI SDK reports it, with the `ProviderError` as its cause. The client has already retried and
 * fallen back, so the SDK must not. An abort's reason and a mistake in the set-up stay as they are.
 */
export function toSdkError(error: unknown): unknown {
  if (!(error instanceof ProviderError) || error.kind === 'config') return error;
  const { message, status, kind, provider, retryAfterMs } = error;
  return new APICallError({
    message,
    url: '',
    requestBodyValues: undefined,
    statusCode: status,
    responseHeaders: retryAfterMs === undefined ? undefined : { 'retry-after-ms': String(retryAfterMs) },
    isRetryable: false,
    data: { kind, provider },
    cause: error,
  });
}

export function rethrow(error: unknown): never {
  throw toSdkError(error);
}

import type { JsonObject } from '@hermes/provider-core';
import type { Failure } from '../failure.js';

const STATUSES: Record<number, string> = {
  401: 'UNAUTHENTICATED',
  403: 'PERMISSION_DENIED',
  404: 'NOT_FOUND',
  429: 'RESOURCE_EXHAUSTED',
  503: 'UNAVAILABLE',
  504: 'DEADLINE_EXCEEDED',
};
const DETAIL = 'type.googleapis.com/google.rpc.';

/** Google's error body. Without a `name`, it has the usual one for the status. */
export function googleError(code: number, message: string, name?: string, details?: JsonObject[]): JsonObject {
  const usual = STATUSES[code] ?? (code >= 500 ? 'INTERNAL' : 'INVALID_ARGUMENT');
  return { error: { code, message, status: name ?? usual, details } };
}

/** Gemini CLI ignores `retry-after`. It reads the wait from these details, and stops at a quota that is per day. */
function detailsOf({ kind, message, headers }: Failure): JsonObject[] | undefined {
  if (kind === 'billing')
    return [{ '@type': `${DETAIL}QuotaFailure`, violations: [{ quotaId: 'BudgetPerDay', description: message }] }];
  const seconds = headers['retry-after'];
  return seconds ? [{ '@type': `${DETAIL}RetryInfo`, retryDelay: `${seconds}s` }] : undefined;
}

export const errorOf = (failure: Failure): JsonObject =>
  googleError(failure.status, failure.message, undefined, detailsOf(failure));

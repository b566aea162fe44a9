import type { JsonObject } from '@hermes/provider-core';
import type { Failure } from '../failure.js';

const TYPES: Record<number, string> = {
  401: 'authentication_error',
  402: 'billing_error',
  403: 'permission_error',
  404: 'not_found_error',
  413: 'request_too_large',
  429: 'rate_limit_error',
  504: 'timeout_error',
  529: 'overloaded_error',
};
const KINDS: Partial<Record<Failure['kind'], string>> = { billing: 'billing_error', overloaded: 'overloaded_error' };
/** Claude Code compacts its history when it reads these words. */
const TOO_LONG = 'prompt is too long';

/** Anthropic's error body. Without a `type`, it has the usual one for the status. */
export function anthropicError(status: number, message: string, type?: string): JsonObject {
  const usual = TYPES[status] ?? (status >= 500 ? 'api_error' : 'invalid_request_error');
  return { type: 'error', error: { type: type ?? usual, message } };
}

export function errorOf({ status, kind, message }: Failure): JsonObject {
  const worded = kind === 'context_overflow' && !message.includes(TOO_LONG) ? `${TOO_LONG}: ${message}` : message;
  return anthropicError(status, worded, KINDS[kind]);
}

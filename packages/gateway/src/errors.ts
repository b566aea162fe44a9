import { type ErrorKind, ProviderError } from '@hermes/provider-core';

/** An error as OpenAI reports it. */
export interface Failure {
  status: number;
  error: { message: string; type: string; param: string | null; code: string | null; provider?: string };
  headers: Record<string, string>;
}

/** The gateway's own refusal of a request. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly param: string | null = null,
  ) {
    super(message);
  }
}

const INVALID = 'invalid_request_error';

/** OpenAI's type and code for each kind, and the status for a failure that came without one. */
const KINDS: Record<ErrorKind, [status: number, type: string, code?: string]> = {
  auth: [401, 'authentication_error', 'invalid_api_key'],
  permission: [403, 'permission_error'],
  billing: [429, 'insufficient_quota', 'insufficient_quota'],
  rate_limit: [429, 'rate_limit_error', 'rate_limit_exceeded'],
  overloaded: [503, 'server_error'],
  server: [502, 'server_error'],
  timeout: [504, 'server_error'],
  context_overflow: [400, INVALID, 'context_length_exceeded'],
  model_not_found: [404, INVALID, 'model_not_found'],
  content_filter: [400, INVALID, 'content_filter'],
  bad_request: [400, INVALID],
  network: [502, 'server_error'],
  invalid_response: [502, 'server_error'],
  config: [400, INVALID],
};

function upstreamFailure(error: ProviderError): Failure {
  const { attempts = [], provider, requestId, retryAfterMs } = error;
  // A set-up error before any attempt means that the model string names no provider.
  const kind = error.kind === 'config' && attempts.length === 0 ? 'model_not_found' : error.kind;
  const [usual, type, code = error.code ?? kind] = KINDS[kind];
  const headers: Record<string, string> = {};
  // OpenAI's SDKs obey this, so that their retries do not multiply the client's.
  if (!error.retryable || attempts.length > 1) headers['x-should-retry'] = 'false';
  if (retryAfterMs !== undefined) headers['retry-after'] = String(Math.ceil(retryAfterMs / 1000));
  if (requestId && /^[!-~]{1,200}$/.test(requestId)) headers['x-request-id'] = requestId;
  const message = kind === 'auth' ? `${provider} refused the gateway's key for it: ${error.message}` : error.message;
  const status = error.status && error.status >= 400 && error.status < 600 ? error.status : usual;
  return { status, error: { message, type, param: null, code, provider }, headers };
}

/** What the caller is told about anything thrown. An unexpected error may hold a secret, so only the log gets it. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof ProviderError) return upstreamFailure(thrown);
  if (thrown instanceof Refusal) {
    const { status, message, param, code } = thrown;
    const headers: Failure['headers'] = status === 401 ? { 'www-authenticate': 'Bearer' } : {};
    return { status, error: { message, type: INVALID, param, code }, headers };
  }
  console.error(thrown);
  const message = 'The gateway failed. Its log has the cause.';
  return { status: 500, error: { message, type: 'server_error', param: null, code: null }, headers: {} };
}

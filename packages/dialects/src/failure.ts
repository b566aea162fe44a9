import { type ErrorKind, ProviderError } from '@hermes/provider-core';

/** An error in no dialect's form yet. */
export interface Failure {
  status: number;
  /** `billing` is a spent budget, which each dialect reports in the form that makes its clients stop. */
  kind: ErrorKind;
  message: string;
  code?: string;
  /** The field of the request that is at fault. */
  param?: string;
  provider?: string;
  headers: Record<string, string>;
  /** Set when the cause is a fault of ours. It may hold a secret, so the message leaves it out: log it. */
  unexpected?: true;
}

/** The server's own refusal of a request. For a spent budget, give 429 and the code `insufficient_quota`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    message: string,
    readonly param?: string,
    readonly headers: Record<string, string> = {},
  ) {
    super(message);
  }
}

/** The status for a failure that came without one. */
const STATUSES: Record<ErrorKind, number> = {
  auth: 401,
  permission: 403,
  billing: 429,
  rate_limit: 429,
  overloaded: 503,
  server: 502,
  timeout: 504,
  context_overflow: 400,
  model_not_found: 404,
  content_filter: 400,
  bad_request: 400,
  network: 502,
  invalid_response: 502,
  config: 400,
};
const KINDS: Record<number, ErrorKind> = { 401: 'auth', 403: 'permission', 429: 'rate_limit', 503: 'overloaded' };

/** The kind of failure that a status and a code stand for. */
export function kindOf(status: number, code: string | undefined): ErrorKind {
  if (code === 'insufficient_quota') return 'billing';
  return KINDS[status] ?? (status >= 500 ? 'server' : 'bad_request');
}

function upstreamFailure(error: ProviderError): Failure {
  const { attempts = [], provider, requestId, retryAfterMs } = error;
  // A set-up error before any attempt means that the model string names no provider.
  const kind = error.kind === 'config' && attempts.length === 0 ? 'model_not_found' : error.kind;
  const headers: Record<string, string> = {};
  // OpenAI's and Anthropic's SDKs obey this, so that their retries do not multiply the client's.
  if (!error.retryable || attempts.length > 1) headers['x-should-retry'] = 'false';
  if (retryAfterMs !== undefined) headers['retry-after'] = String(Math.ceil(retryAfterMs / 1000));
  if (requestId && /^[!-~]{1,200}$/.test(requestId)) headers['x-request-id'] = requestId;
  const message = kind === 'auth' ? `${provider} refused the gateway's key for it: ${error.message}` : error.message;
  const status = error.status && error.status >= 400 && error.status < 600 ? error.status : STATUSES[kind];
  return { status, kind, message, code: error.code ?? kind, provider, headers };
}

function ownFailure({ status, code, message, param, headers: given }: Refusal): Failure {
  const kind = kindOf(status, code);
  const headers = { ...given };
  if (kind === 'auth') headers['www-authenticate'] = 'Bearer';
  if (kind === 'billing') headers['x-should-retry'] = 'false';
  return { status, kind, message, code, param, headers };
}

/** What the caller is told about anything thrown. */
export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof ProviderError) return upstreamFailure(thrown);
  if (thrown instanceof Refusal) return ownFailure(thrown);
  const message = 'The gateway failed. Its log has the cause.';
  return { status: 500, kind: 'server', message, headers: {}, unexpected: true };
}

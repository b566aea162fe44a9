export const ERROR_KINDS = [
  'auth',
  'permission',
  'billing',
  'rate_limit',
  'overloaded',
  'server',
  'timeout',
  'context_overflow',
  'model_not_found',
  'content_filter',
  'bad_request',
  'network',
  'invalid_response',
  'config',
] as const;

export type ErrorKind = (typeof ERROR_KINDS)[number];

/** One failed try at one target. */
export interface Attempt {
  provider: string;
  model: string;
  kind: ErrorKind;
  status?: number;
  message: string;
}

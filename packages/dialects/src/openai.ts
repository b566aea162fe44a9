import type { Citation, JsonObject } from '@hermes/provider-core';
import type { Dialect } from './dialect.js';
import type { Failure } from './failure.js';

const INVALID = 'invalid_request_error';

/** OpenAI's type for each kind of failure and, where clients act on one, its code. */
const KINDS: Partial<Record<Failure['kind'], [type: string, code?: string]>> = {
  auth: ['authentication_error', 'invalid_api_key'],
  permission: ['permission_error'],
  billing: ['insufficient_quota', 'insufficient_quota'],
  rate_limit: ['rate_limit_error', 'rate_limit_exceeded'],
  context_overflow: [INVALID, 'context_length_exceeded'],
  model_not_found: [INVALID, 'model_not_found'],
  content_filter: [INVALID, 'content_filter'],
  bad_request: [INVALID],
  config: [INVALID],
};

/** The `error` member of a body or an event. */
export function openAiError({ kind, message, code, param, provider }: Failure): JsonObject {
  const [type, known] = KINDS[kind] ?? ['server_error'];
  return { message, type, param: param ?? null, code: known ?? code ?? null, provider };
}

const model = (id: string): JsonObject => ({ id, object: 'model', created: 0, owned_by: id.split(':')[0] });

/** What OpenAI's two dialects share. */
export const openAi: Pick<Dialect, 'count' | 'error' | 'model' | 'models'> = {
  count: (tokens) => JSON.stringify({ object: 'response.input_tokens', input_tokens: tokens }),
  error: (failure) => ({ status: failure.status, body: JSON.stringify({ error: openAiError(failure) }) }),
  model,
  models: (ids) => ({ object: 'list', data: ids.map(model) }),
};

/** An annotation in OpenAI's form, whose offsets count characters where JavaScript's count UTF-16 units. */
export function urlCitation({ url = '', title = url, start, end }: Citation, text: string): JsonObject {
  const index = (offset = 0): number => offset - (text.slice(0, offset).match(/[\ud800-\udbff]/g)?.length ?? 0);
  return { url, title, start_index: index(start), end_index: index(end) };
}

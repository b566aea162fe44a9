import type { JsonObject } from '@hermes/provider-core';
import type { Dialect } from '../dialect.js';
import { callsReadBy } from '../writing/block-call.js';
import { errorOf } from './errors.js';
import { API_MODE, readMessages } from './request.js';

const model = (id: string): JsonObject => ({ type: 'model', id, display_name: id, created_at: '1970-01-01T00:00:00Z' });

/** Anthropic's Messages API. */
export const messages: Dialect = {
  name: API_MODE,
  operation: (path) => (path === '/v1/messages' ? 'chat' : path === '/v1/messages/count_tokens' ? 'count' : undefined),
  recognises: (head) => Boolean(head.header('anthropic-version')) || head.path.startsWith('/v1/messages'),
  read: callsReadBy(readMessages),
  count: (tokens) => JSON.stringify({ input_tokens: tokens }),
  error: (failure) => ({ status: failure.status, body: JSON.stringify(errorOf(failure)) }),
  model,
  models: (ids) => ({ data: ids.map(model), has_more: false, first_id: ids[0] ?? null, last_id: ids.at(-1) ?? null }),
};

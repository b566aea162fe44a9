import type { JsonObject } from '@hermes/provider-core';
import type { Dialect } from '../dialect.js';
import { callsReadBy } from '../writing/block-call.js';
import { errorOf } from './errors.js';
import { API_MODE, ROUTE, readGemini } from './request.js';

const model = (id: string): JsonObject => ({
  name: `models/${id}`,
  displayName: id,
  supportedGenerationMethods: ['generateContent', 'countTokens'],
});

/** Google's generateContent API. */
export const gemini: Dialect = {
  name: API_MODE,
  operation(path) {
    const method = ROUTE.exec(path)?.[2];
    return method === undefined ? undefined : method === 'countTokens' ? 'count' : 'chat';
  },
  recognises: ({ path, query, header }) =>
    /^\/v1(beta|alpha)\//.test(path) || Boolean(header('x-goog-api-key')) || /(^|&)key=/.test(query),
  read: callsReadBy(readGemini),
  count: (tokens) => JSON.stringify({ totalTokens: tokens }),
  error: (failure) => ({ status: failure.status, body: JSON.stringify(errorOf(failure)) }),
  model,
  models: (ids) => ({ models: ids.map(model) }),
};

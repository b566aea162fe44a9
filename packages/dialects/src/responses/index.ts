import type { Dialect } from '../dialect.js';
import { openAi } from '../openai.js';
import { callsReadBy } from '../writing/block-call.js';
import { API_MODE, readResponses } from './request.js';

/** OpenAI's Responses API, without the state that OpenAI keeps. */
export const responses: Dialect = {
  ...openAi,
  name: API_MODE,
  operation: (path) =>
    path === '/v1/responses' ? 'chat' : path === '/v1/responses/input_tokens' ? 'count' : undefined,
  read: callsReadBy(readResponses),
};

import type { Protocol } from '@hermes/provider-core';
import { openAiEmbeddings } from '../openai-embeddings.js';
import { buildRequest, chatPath } from './request.js';
import { ResponsesDecoder } from './response.js';

/** OpenAI's Responses API, used without state on the server. */
export default {
  name: 'codex_responses',
  buildRequest,
  chatPath,
  decode: (sink) => new ResponsesDecoder(sink),
  toolCallIds: { pattern: '^.{1,64}$' },
  structuredOutput: () => 'native',
  embeddings: openAiEmbeddings,
} satisfies Protocol as Protocol;

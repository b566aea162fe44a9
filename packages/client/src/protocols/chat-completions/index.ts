import type { Protocol } from '@hermes/provider-core';
import { openAiEmbeddings } from '../openai-embeddings.js';
import { buildRequest } from './request.js';
import { ChatDecoder } from './response.js';

/** OpenAI's Chat Completions, as most vendors and local servers speak it. */
export default {
  buildRequest,
  decode: (sink) => new ChatDecoder(sink),
  structuredOutput: (rules) => (rules.refusesSchema ? 'tool' : 'native'),
  embeddings: openAiEmbeddings,
} satisfies Protocol as Protocol;

import type { Protocol } from '@hermes/provider-core';
import { asNumber, compact } from '@hermes/provider-core/json';
import { NATIVE } from '../address.js';
import { buildRequest } from './request.js';
import { OllamaDecoder } from './response.js';

/** Ollama's own API. Unlike `/v1`, it takes a context size, and can be told to refuse an input that does not fit. */
const protocol: Protocol = {
  name: NATIVE,
  buildRequest,
  decode: (sink) => new OllamaDecoder(sink),
  structuredOutput: () => 'native',
  listModels: (context) => context.list('/api/tags'),
  embeddings: {
    buildRequest: ({ model, input, dimensions }) => ({
      path: '/api/embed',
      body: { model, input, truncate: false, ...compact({ dimensions }) },
    }),
    decode: ({ embeddings, prompt_eval_count }) => ({
      embeddings: Array.isArray(embeddings) ? embeddings : [],
      inputTokens: asNumber(prompt_eval_count),
    }),
  },
};

export default protocol;

import type { Protocol } from '@hermes/provider-core';
import { listModels } from './list-models.js';
import { buildRequest } from './request.js';
import { OllamaDecoder } from './response.js';

/** Ollama's own API. Unlike `/v1`, it takes a context size, and can be told to refuse an input that does not fit. */
const protocol: Protocol = {
  name: 'ollama_chat',
  buildRequest,
  decode: (sink) => new OllamaDecoder(sink),
  mergedFields: ['options'],
  advice: {
    context_overflow:
      'Shorten it, or raise the context size: providerOptions.ollamaNumCtx, or ollama_num_ctx under this provider in config.yaml.',
    model_not_found: 'Download it with "ollama pull".',
    network: 'Check that Ollama is running there ("ollama serve").',
  },
  structuredOutput: () => 'native',
  listModels,
};

export default protocol;

import type { Protocol } from '@hermes/provider-core';
import { asObjects } from '@hermes/provider-core/json';
import { countTokens } from './count.js';
import { buildRequest, chatPath, modelPath } from './request.js';
import { GeminiDecoder } from './response.js';
import { vendorTools } from './vendor-tools.js';

/** Google's generateContent API. */
export default {
  name: 'gemini',
  buildRequest,
  chatPath,
  countTokens,
  decode: (sink) => new GeminiDecoder(sink),
  vendorTools,
  replaysBlocks: true,
  mergedFields: ['generationConfig', 'toolConfig'],
  authHeader: 'x-goog-api-key',
  toolNames: /^[A-Za-z_][\w.:-]{0,63}$/,
  bodyFields:
    /^(contents|tools|labels|(tool|generation)_?config|safety_?settings|system_?instruction|cached_?content|service_?tier)$/i,
  // Thinking counts against the cap, and the server's default can cut a long answer short.
  defaultMaxTokens: ({ thinking, signsToolCalls }) => (signsToolCalls || thinking === 'budget' ? 65535 : undefined),
  structuredOutput: () => 'native',
  async listModels(context) {
    const models = await context.list('/models?pageSize=1000');
    return models
      .filter(({ details }) =>
        String(details?.supportedGenerationMethods ?? 'generateContent').includes('generateContent'),
      )
      .map((model) => ({ ...model, id: model.id.replace(/^models\//, '') }));
  },
  embeddings: {
    buildRequest({ model, input, dimensions }) {
      const path = modelPath(model);
      const requests = input.map((text) => ({
        model: path.slice(1),
        content: { parts: [{ text }] },
        outputDimensionality: dimensions,
      }));
      return { path: `${path}:batchEmbedContents`, body: { requests } };
    },
    decode: (body) => ({ embeddings: asObjects(body.embeddings).map((embedding) => embedding.values) }),
  },
} satisfies Protocol as Protocol;

import type { Protocol } from '@hermes/provider-core';
import { countTokens } from './count.js';
import { buildRequest, chatPath } from './request.js';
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
} satisfies Protocol as Protocol;

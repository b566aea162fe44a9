import { asNumber, asObject, asObjects } from '@hermes/provider-core/json';
import type { EmbeddingProtocol } from '@hermes/provider-core/protocol';

export const openAiEmbeddings: EmbeddingProtocol = {
  buildRequest: ({ model, input, dimensions }) => ({ path: '/embeddings', body: { model, input, dimensions } }),
  decode: (body) => ({
    embeddings: asObjects(body.data)
      .sort((a, b) => (asNumber(a.index) ?? 0) - (asNumber(b.index) ?? 0))
      .map((item) => item.embedding),
    inputTokens: asNumber(asObject(body.usage).prompt_tokens ?? asObject(body.usage).total_tokens),
  }),
};

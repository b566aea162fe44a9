import type { EmbeddingModelV3, EmbeddingModelV3CallOptions, EmbeddingModelV3Result } from '@ai-sdk/provider';
import type { Client } from '@hermes/provider-client';
import { asNumber } from '@hermes/provider-core/json';
import { rethrow } from './errors.js';
import { headerWarnings } from './warnings.js';

/** AI SDK 7 also passes `dimensions`. */
type CallOptions = EmbeddingModelV3CallOptions & { dimensions?: number };

export function embeddingModel(client: Client, modelId: string): EmbeddingModelV3 {
  async function doEmbed(options: CallOptions): Promise<EmbeddingModelV3Result> {
    // `embedMany` passes on an empty list, which the client refuses.
    if (options.values.length === 0) return { embeddings: [], warnings: [] };
    const dimensions = options.dimensions ?? asNumber(options.providerOptions?.hermes?.dimensions);
    const { embeddings, usage, provider, model } = await client
      .embed({ model: modelId, input: options.values, dimensions }, { signal: options.abortSignal })
      .catch(rethrow);
    return {
      embeddings,
      usage: usage.inputTokens === undefined ? undefined : { tokens: usage.inputTokens },
      providerMetadata: { hermes: { provider, model } },
      warnings: headerWarnings(options.headers),
    };
  }
  return {
    specificationVersion: 'v3',
    provider: 'hermes',
    modelId,
    // The client makes its own batches.
    maxEmbeddingsPerCall: Infinity,
    supportsParallelCalls: true,
    doEmbed,
  };
}

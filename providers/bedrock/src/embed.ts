import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import {
  type CodecContext,
  type Decoded,
  dropUnsent,
  type EmbedCodec,
  orDefault,
  pathSegment,
} from '@hermes/provider-core/operations';

/** Sends a body in the model's own format. `read` finds the vectors in the reply. */
async function invoke(
  json: JsonObject,
  { model, send }: CodecContext,
  read: (body: JsonObject) => unknown[],
): Promise<{ embeddings: unknown[] } & Decoded> {
  const reply = await send({ path: `/model/${pathSegment(model, 'model')}/invoke`, json });
  const body = reply.json();
  const count = Number(reply.headers['x-amzn-bedrock-input-token-count'] ?? body.inputTextTokenCount);
  return {
    embeddings: read(body),
    usage: { inputTokens: count >= 0 ? count : undefined },
    response: { id: asString(body.id) || undefined },
  };
}

const cohere: EmbedCodec = {
  batchSize: 96,
  run({ input, dimensions, input_type, ...others }, context) {
    const { extra, adjust } = context;
    dropUnsent(others, adjust);
    const side = extra.input_type ?? `search_${orDefault(input_type, 'input_type', 'document', adjust)}`;
    const json = { texts: input, input_type: side, output_dimension: dimensions, truncate: 'NONE' };
    // Version 3 gives a list of vectors, and version 4 a list for each type of number.
    return invoke(json, context, ({ embeddings }) =>
      [isObject(embeddings) ? (embeddings.float ?? Object.values(embeddings)[0]) : embeddings].flat(),
    );
  },
};

const nova: EmbedCodec = {
  batchSize: 1,
  run({ input, dimensions, input_type, ...others }, context) {
    dropUnsent(others, context.adjust);
    const singleEmbeddingParams = {
      embeddingPurpose: input_type === 'query' ? 'GENERIC_RETRIEVAL' : 'GENERIC_INDEX',
      embeddingDimension: dimensions,
      text: { value: input[0], truncationMode: 'NONE' },
    };
    return invoke({ taskType: 'SINGLE_EMBEDDING', singleEmbeddingParams }, context, ({ embeddings }) =>
      asObjects(embeddings).map(({ embedding }) => embedding),
    );
  },
};

const titan: EmbedCodec = {
  batchSize: 1,
  run({ input, dimensions, ...others }, context) {
    dropUnsent(others, context.adjust);
    const size = context.model.includes('image')
      ? { embeddingConfig: compact({ outputEmbeddingLength: dimensions }) }
      : { dimensions };
    return invoke({ inputText: input[0], ...size }, context, ({ embedding }) => [embedding]);
  },
};

const FAMILIES = Object.entries({ cohere, nova, titan });

/** Each family of models has its own format. An application profile's ARN hides the family, so the user names it. */
export function embedFor({ model, providerOptions }: Pick<CodecContext, 'model' | 'providerOptions'>): EmbedCodec {
  const named = asString(providerOptions.embeddingFamily) || model;
  const codec = FAMILIES.find(([family]) => named.includes(family))?.[1];
  if (codec) return codec;
  throw new ProviderError(
    'config',
    `bedrock cannot tell the embedding format of ${model}. Set providerOptions.embeddingFamily to cohere, nova or titan.`,
  );
}

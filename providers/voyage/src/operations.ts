import {
  cohereRerank,
  dropUnsent,
  type EmbedCodec,
  type RerankCodec,
  readEmbeddings,
  vectorEncoding,
} from '@hermes/provider-core/operations';

// Without `truncation: false`, Voyage cuts a long text without a word.

export const embed: EmbedCodec = {
  batchSize: 128,
  // The larger models take 120,000 tokens in one request.
  batchCharacters: 300_000,
  async run({ input, dimensions, input_type, ...others }, { model, extra, send, adjust }) {
    dropUnsent(others, adjust);
    const encoding_format = vectorEncoding(extra);
    const json = { model, input, input_type, output_dimension: dimensions, truncation: false, encoding_format };
    return readEmbeddings((await send({ path: '/embeddings', json })).json());
  },
};

export const rerank: RerankCodec = {
  run: ({ top_n, ...request }, context) => cohereRerank.run({ truncation: false, ...request, top_k: top_n }, context),
};

import {
  cohereRerank,
  dropUnsent,
  type EmbedCodec,
  type RerankCodec,
  readEmbeddings,
  vectorEncoding,
} from '@hermes/provider-core/operations';

/** Each family names its tasks in its own way. The older models have none, and refuse the field. */
function taskOf(model: string, inputType: 'query' | 'document'): string | undefined {
  if (/-v[12]\b/.test(model) && !model.includes('clip-v2')) return undefined;
  if (model.includes('clip')) return inputType === 'query' ? 'retrieval.query' : undefined;
  return `${model.includes('code-embeddings') ? 'nl2code' : 'retrieval'}.${inputType === 'query' ? 'query' : 'passage'}`;
}

export const embed: EmbedCodec = {
  batchSize: 512,
  batchCharacters: 300_000,
  concurrency: 2,
  async run({ input, dimensions, input_type, ...others }, { model, extra, send, adjust }) {
    const task = input_type && taskOf(model, input_type);
    dropUnsent({ ...others, input_type: task ? undefined : input_type }, adjust);
    const json = { model, input, dimensions, task, embedding_type: vectorEncoding(extra) };
    return readEmbeddings((await send({ path: '/embeddings', json })).json());
  },
};

export const rerank: RerankCodec = {
  run: (request, context) => cohereRerank.run({ return_documents: false, ...request }, context),
};

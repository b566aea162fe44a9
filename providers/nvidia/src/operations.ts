import { type EmbedCodec, orDefault, readEmbeddings, vectorEncoding } from '@hermes/provider-core/operations';

/** These models embed the two sides of a search differently, and refuse a request that names neither. */
const ASYMMETRIC = /^(?!.*-(query|passage)$).*(embedqa|embed-qa|embedcode|retriever|nemotron|nv-embed|arctic-embed)/;

export const embed: EmbedCodec = {
  batchSize: 96,
  async run({ input_type, ...request }, { model, extra, send, adjust }) {
    const isNeeded = ASYMMETRIC.test(model) && !extra.input_type;
    const side = isNeeded ? orDefault(input_type, 'input_type', 'document', adjust) : input_type;
    const json = {
      model,
      ...request,
      input_type: side === 'document' ? 'passage' : side,
      encoding_format: vectorEncoding(extra),
    };
    return readEmbeddings((await send({ path: '/embeddings', json })).json());
  },
};

import { asNumber, asString, compact } from '@hermes/provider-core/json';
import { dropUnsent, type EmbedCodec } from '@hermes/provider-core/operations';
import { contextSize } from './context-size.js';
import protocol from './index.js';

export const embed: EmbedCodec = {
  advice: protocol.advice,
  // The server works through the texts one by one, so larger batches would only report progress less often.
  batchSize: 128,
  concurrency: 2,
  async run({ input, dimensions, ...others }, { model, providerOptions, send, adjust }) {
    dropUnsent(others, adjust);
    const options = compact({ num_ctx: contextSize(providerOptions) });
    // Without `truncate`, a long text is cut without a word.
    const json = { model, input, dimensions, truncate: false, options };
    const body = (await send({ path: '/api/embed', json })).json();
    return {
      embeddings: Array.isArray(body.embeddings) ? body.embeddings : [],
      usage: { inputTokens: asNumber(body.prompt_eval_count) },
      response: { model: asString(body.model) || undefined },
    };
  },
};

import type { JsonObject } from '@hermes/provider-core';
import { replaceInPath } from '@hermes/provider-core/hooks';
import { asNumber, asObject, asString } from '@hermes/provider-core/json';
import {
  type CodecContext,
  type Decoded,
  dropUnsent,
  type EmbedCodec,
  orDefault,
  type RerankCodec,
  readRanking,
} from '@hermes/provider-core/operations';

async function post(path: string, json: JsonObject, context: CodecContext): Promise<[JsonObject, Decoded]> {
  const { model, baseUrl, send } = context;
  // The native API is beside the one that chat uses, on the same host.
  const root = replaceInPath(baseUrl, /(\/compatibility)?\/v[12]$/);
  const body = (await send({ path, baseUrl: root, json: { model, ...json } })).json();
  const inputTokens = asNumber(asObject(asObject(body.meta).billed_units).input_tokens);
  return [body, { usage: { inputTokens }, response: { id: asString(body.id) || undefined } }];
}

export const embed: EmbedCodec = {
  batchSize: 96,
  async run({ input, dimensions, input_type, ...others }, context) {
    const { extra, adjust } = context;
    dropUnsent(others, adjust);
    const json = {
      texts: input,
      input_type: extra.input_type ?? `search_${orDefault(input_type, 'input_type', 'document', adjust)}`,
      output_dimension: dimensions,
      embedding_types: ['float'],
      // Otherwise a long text is cut without a word.
      truncate: 'NONE',
    };
    const [body, described] = await post('/v2/embed', json, context);
    const byType = asObject(body.embeddings);
    return { embeddings: [byType.float ?? Object.values(byType).find(Array.isArray) ?? []].flat(), ...described };
  },
};

export const rerank: RerankCodec = {
  async run(request, context) {
    const [body, described] = await post('/v2/rerank', request, context);
    return { results: readRanking(body).results, ...described };
  },
};

import type { JsonObject } from '@hermes/provider-core';
import { asObjects, compact } from '@hermes/provider-core/json';
import { dropUnsent, type RerankCodec, withExtra } from '@hermes/provider-core/operations';
import { configuredRegion, regionOfUrl } from './region.js';

/** Reranking is a part of the agents' API, which has its own host. */
export const rerank: RerankCodec = {
  advice: { auth: 'Reranking needs AWS credentials, and does not take a Bedrock API key.' },
  async run({ query, documents, top_n = documents.length, ...others }, context) {
    const { model, extra, send, adjust } = context;
    dropUnsent(others, adjust);
    const region = regionOfUrl(context.baseUrl) ?? (await configuredRegion(context));
    const modelArn = model.startsWith('arn:') ? model : `arn:aws:bedrock:${region}::foundation-model/${model}`;
    const { rerankingConfiguration, ...modelFields } = extra;
    const modelConfiguration = { modelArn, additionalModelRequestFields: compact(modelFields) };
    const json = withExtra(
      {
        queries: [{ type: 'TEXT', textQuery: { text: query } }],
        sources: documents.map((text) => ({
          type: 'INLINE',
          inlineDocumentSource: { type: 'TEXT', textDocument: { text } },
        })),
        rerankingConfiguration: {
          type: 'BEDROCK_RERANKING_MODEL',
          bedrockRerankingConfiguration: { modelConfiguration, numberOfResults: top_n },
        },
      },
      compact({ rerankingConfiguration }),
    );
    const baseUrl = `https://bedrock-agent-runtime.${region}.amazonaws.com`;
    const results: JsonObject[] = [];
    let nextToken: unknown;
    do {
      const body = (await send({ path: '/rerank', baseUrl, json: { ...json, nextToken }, hasExtra: true })).json();
      const page = asObjects(body.results);
      results.push(...page);
      nextToken = page.length && results.length < top_n ? body.nextToken : undefined;
    } while (nextToken);
    return { results: results.map(({ index, relevanceScore }) => ({ index, score: relevanceScore })) };
  },
};

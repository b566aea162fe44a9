import type { JsonObject } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString } from '@hermes/provider-core/json';
import type { RecordedRequest } from '../recorded-request.js';

export interface RerankOptions {
  /** The score of one document. Default: the share of the query's words that it holds. */
  rerank?(query: string, document: string): number;
}

function sharedWords(query: string, document: string): number {
  const words = query.toLowerCase().match(/\p{L}+/gu) ?? [];
  return words.filter((word) => document.toLowerCase().includes(word)).length / (words.length || 1);
}

/** The reply to a reranking request in Cohere's, Voyage's or Bedrock's format. */
export function ranking(
  { path, body }: RecordedRequest,
  { rerank = sharedWords }: RerankOptions,
): JsonObject | undefined {
  if (!path.endsWith('/rerank')) return undefined;
  const sources = asObjects(body.sources).map(
    (source) => asObject(asObject(source.inlineDocumentSource).textDocument).text,
  );
  const query = asString(body.query ?? asObject(asObjects(body.queries)[0]?.textQuery).text);
  const scoreField = body.sources ? 'relevanceScore' : 'relevance_score';
  const results = [body.documents ?? sources]
    .flat()
    .map((document, index) => ({ index, score: rerank(query, asString(document)) }))
    .sort((a, b) => b.score - a.score)
    .slice(0, asNumber(body.top_n ?? body.top_k))
    .map(({ index, score }) => ({ index, [scoreField]: score }));
  return { ['truncation' in body ? 'data' : 'results']: results, model: body.model };
}

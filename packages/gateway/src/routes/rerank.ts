import { asObject, asString } from '@hermes/provider-core/json';
import { sizeOfInput } from '../limits/meter.js';
import type { Visit } from '../visit.js';
import { perform } from './operation.js';

/** Answers a reranking request in Cohere's format, which Jina's, vLLM's and LiteLLM's clients also speak. */
export async function rerank(visit: Visit): Promise<void> {
  const { return_documents, top_k, ...body } = await visit.json();
  const documents = Array.isArray(body.documents) ? body.documents.map((one) => asObject(one).text ?? one) : [];
  // The model reads the query again with each document.
  const size = sizeOfInput(visit.bodyBytes + asString(body.query).length * documents.length);
  const fields = { ...body, documents, top_n: body.top_n ?? top_k };
  const result = await perform(visit, fields, size, visit.settings.client.rerank);
  const results = result.results.map(({ index, score }) => ({
    index,
    relevance_score: score,
    document: return_documents ? { text: documents[index] } : undefined,
  }));
  const usage = { total_tokens: result.usage.inputTokens ?? 0 };
  visit.sendJson(JSON.stringify({ id: result.response.id ?? visit.id, results, ...result.about, usage }));
}

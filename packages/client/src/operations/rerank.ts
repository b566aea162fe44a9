import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { execute } from '../recovery/execute.js';
import { COUNT, checkRequest, checkTexts, TEXT } from './codecs/check.js';
import { chooseCodec } from './codecs/choose.js';
import { CodecRunner } from './codecs/runner.js';
import type { Invocation, RerankRequest, RerankResult } from './codecs/types.js';

type Ranking = RerankResult['results'];

function checkedRanking(results: { index: unknown; score: unknown }[], documents: number): Ranking {
  const isScore = ({ index, score }: (typeof results)[number]): boolean =>
    Number.isInteger(index) && Number(index) >= 0 && Number(index) < documents && Number.isFinite(score);
  if (results.length && results.every(isScore) && new Set(results.map(({ index }) => index)).size === results.length)
    return results as Ranking;
  throw new ProviderError('invalid_response', `The reply is not a ranking of the ${documents} documents.`);
}

export function rerank({ state, call }: Invocation, given: JsonObject): Promise<RerankResult> {
  const { model, extra_body, documents, ...fields } = checkRequest<RerankRequest>(
    given,
    { query: TEXT },
    { top_n: COUNT },
  );
  checkTexts(documents, 'documents');
  // Some vendors refuse to be asked for more results than there are documents.
  if (fields.top_n) fields.top_n = Math.min(fields.top_n, documents.length);
  return execute(state, call, {
    model,
    async run(attempt) {
      const codec = await chooseCodec(attempt, 'rerank');
      const result = await new CodecRunner(attempt, codec, { extraBody: extra_body }).run(codec, {
        ...fields,
        documents,
      });
      const ranking = checkedRanking(result.results, documents.length);
      return { ...result, results: ranking.sort((a, b) => b.score - a.score).slice(0, fields.top_n) };
    },
  });
}

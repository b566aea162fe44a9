// The results of a call's several requests, as one.
import type { ChatResult, Usage } from '@hermes/provider-core';
import type { OperationResult } from './codecs/types.js';

export function sumUsage(results: readonly { usage: Usage }[]): Usage {
  const sum: Record<string, number> = {};
  for (const { usage } of results)
    for (const [name, count] of Object.entries(usage)) sum[name] = (sum[name] ?? 0) + (count ?? 0);
  return sum;
}

function distinct<T>(items: T[], keyOf: (item: T) => unknown = JSON.stringify): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** What every result has, from `shown`, but with the usage, cost and adjustments of all of `results`. */
function combined(results: readonly OperationResult[], shown: OperationResult): OperationResult {
  const { cost: _, ...response } = shown.response;
  // A sum of only some costs would pass for the whole.
  const cost = results.reduce((sum, result) => sum + (result.response.cost ?? Number.NaN), 0);
  return {
    provider: shown.provider,
    model: shown.model,
    usage: sumUsage(results),
    response: Number.isNaN(cost) ? response : { ...response, cost },
    adjustments: distinct(results.flatMap(({ adjustments }) => adjustments)),
  };
}

/** Adds one batch to the running total, which keeps the response of the first. */
export function addUp(total: OperationResult | undefined, next: OperationResult): OperationResult {
  return combined(total ? [total, next] : [next], total ?? next);
}

/** The last reply, with the usage, cost, sources, failed attempts and adjustments of all of them. */
export function totalOf(replies: readonly ChatResult[], last: ChatResult): ChatResult {
  if (replies.length < 2) return last;
  const sources = replies.flatMap((reply) => reply.sources);
  return {
    ...last,
    ...combined(replies, last),
    sources: distinct(sources, ({ url, title }) => url ?? title),
    attempts: replies.flatMap(({ attempts }) => attempts),
  };
}

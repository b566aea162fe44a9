import type { ChatResult, Usage } from '@hermes/provider-core';

export function sumUsage(replies: readonly ChatResult[]): Usage {
  const sum: Record<string, number> = {};
  for (const { usage } of replies)
    for (const [name, count] of Object.entries(usage)) sum[name] = (sum[name] ?? 0) + (count ?? 0);
  return sum;
}

function distinct<T>(items: T[], keyOf: (item: T) => unknown = JSON.stringify): T[] {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

/** The last reply, with the usage, cost, sources, failed attempts and adjustments of all of them. */
export function totalOf(replies: readonly ChatResult[], last: ChatResult): ChatResult {
  if (replies.length < 2) return last;
  const { cost: _, ...response } = last.response;
  // A sum of only some replies' costs would pass for the whole.
  const cost = replies.reduce((sum, reply) => sum + (reply.response.cost ?? Number.NaN), 0);
  return {
    ...last,
    usage: sumUsage(replies),
    response: Number.isNaN(cost) ? response : { ...response, cost },
    sources: distinct(
      replies.flatMap(({ sources }) => sources),
      ({ url, title }) => url ?? title,
    ),
    attempts: replies.flatMap(({ attempts }) => attempts),
    adjustments: distinct(replies.flatMap(({ adjustments }) => adjustments)),
  };
}

import type { Usage } from '@hermes/provider-core';
import type { OperationResult } from './types.js';

/** The results of a call's requests as one: the first's response, with all their tokens, cost and adjustments. */
export function addUp(total: OperationResult | undefined, next: OperationResult): OperationResult {
  const { provider, model, response, adjustments } = total ?? next;
  if (!total) return { provider, model, usage: next.usage, response, adjustments };
  const usage = { ...total.usage };
  for (const [name, count] of Object.entries(next.usage) as [keyof Usage, number][])
    usage[name] = (usage[name] ?? 0) + count;
  const { cost } = next.response;
  const fresh = next.adjustments.filter(
    ({ path, reason }) => !adjustments.some((known) => known.path === path && known.reason === reason),
  );
  return {
    provider,
    model,
    usage,
    response: cost === undefined ? response : { ...response, cost: (response.cost ?? 0) + cost },
    adjustments: [...adjustments, ...fresh],
  };
}

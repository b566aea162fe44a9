import type { JsonObject, Usage } from '@hermes/provider-core';
import { asNumber, asObject, asObjects } from '@hermes/provider-core/json';

/** The counts of one report. `input_tokens` leaves out what was read from or written to the cache. */
function countsOf(usage: JsonObject): Usage {
  return {
    inputTokens: asNumber(usage.input_tokens),
    outputTokens: asNumber(usage.output_tokens),
    cacheReadTokens: asNumber(usage.cache_read_input_tokens),
    cacheWriteTokens: asNumber(usage.cache_creation_input_tokens),
    cacheWrite1hTokens: asNumber(asObject(usage.cache_creation).ephemeral_1h_input_tokens) || undefined,
    reasoningTokens: undefined,
  };
}

/** What was billed. A compaction is left out of the top-level counts, so its own are added. */
export function toUsage(usage: JsonObject): Usage {
  const total = countsOf(usage);
  for (const iteration of asObjects(usage.iterations)) {
    if (iteration.type !== 'compaction') continue;
    for (const [name, count] of Object.entries(countsOf(iteration)) as [keyof Usage, number | undefined][])
      if (count !== undefined) total[name] = (total[name] ?? 0) + count;
  }
  if (total.inputTokens !== undefined)
    total.inputTokens += (total.cacheReadTokens ?? 0) + (total.cacheWriteTokens ?? 0);
  total.reasoningTokens = asNumber(asObject(usage.output_tokens_details).thinking_tokens);
  return total;
}

import type { JsonObject, Usage } from '@hermes/provider-core';
import { asNumber, asObject, asObjects } from '@hermes/provider-core/json';

/** What was billed. A compaction is left out of the top-level counts, so its own are added. */
export function toUsage(usage: JsonObject): Usage {
  const billed = [usage, ...asObjects(usage.iterations).filter(({ type }) => type === 'compaction')];
  function total(name: string): number | undefined {
    const counts = billed.flatMap((each) => asNumber(each[name]) ?? []);
    return counts.length ? counts.reduce((sum, count) => sum + count) : undefined;
  }
  const input = total('input_tokens');
  const cacheReadTokens = total('cache_read_input_tokens');
  const cacheWriteTokens = total('cache_creation_input_tokens');
  return {
    // `input_tokens` leaves out what was read from or written to the cache.
    inputTokens: input === undefined ? undefined : input + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0),
    outputTokens: total('output_tokens'),
    cacheReadTokens,
    cacheWriteTokens,
    cacheWrite1hTokens:
      billed.reduce((sum, each) => sum + (asNumber(asObject(each.cache_creation).ephemeral_1h_input_tokens) ?? 0), 0) ||
      undefined,
    reasoningTokens: asNumber(asObject(usage.output_tokens_details).thinking_tokens),
  };
}

import type { JsonObject, Usage } from '@hermes/provider-core';
import { asNumber, asObject } from '@hermes/provider-core/json';

/** `earlierInput` is the prompt's count from an earlier chunk, which a later one may leave out. */
export function toUsage(usage: JsonObject, earlierInput: number | undefined): Usage {
  const prompt = asObject(usage.prompt_tokens_details);
  const inputTokens = asNumber(usage.prompt_tokens) ?? earlierInput;
  const completion = asNumber(usage.completion_tokens);
  const total = asNumber(usage.total_tokens);
  // Some servers leave reasoning out of `completion_tokens`, which their total gives away.
  const rest = total !== undefined && inputTokens !== undefined ? total - inputTokens : 0;
  return {
    inputTokens,
    outputTokens: rest > (completion ?? 0) ? rest : completion,
    cacheReadTokens: asNumber(
      prompt.cached_tokens ?? usage.prompt_cache_hit_tokens ?? usage.cached_tokens ?? usage.num_cached_tokens,
    ),
    cacheWriteTokens: asNumber(prompt.cache_write_tokens ?? usage.cache_creation_input_tokens),
    reasoningTokens: asNumber(asObject(usage.completion_tokens_details).reasoning_tokens ?? usage.reasoning_tokens),
  };
}

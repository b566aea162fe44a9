import type { JsonObject, Usage } from '@hermes/provider-core';
import { asNumber, asObject } from '@hermes/provider-core/json';

export function toUsage(usage: JsonObject): Usage {
  const input = asObject(usage.input_tokens_details);
  return {
    inputTokens: asNumber(usage.input_tokens),
    outputTokens: asNumber(usage.output_tokens),
    cacheReadTokens: asNumber(input.cached_tokens ?? input.cache_read_input_tokens),
    cacheWriteTokens: asNumber(input.cache_write_tokens ?? input.cache_creation_input_tokens),
    reasoningTokens: asNumber(asObject(usage.output_tokens_details).reasoning_tokens),
  };
}

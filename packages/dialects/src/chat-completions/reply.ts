import type { Adjustment, ChatResult, JsonObject, Usage } from '@hermes/provider-core';

/** The fields that a completion and each of its chunks open with. */
export function completionHead(object: string, model: string): JsonObject {
  return { id: `chatcmpl-${crypto.randomUUID()}`, object, created: Math.floor(Date.now() / 1000), model };
}

/** Who answered, which may be a fallback. */
export function answeredBy({ provider, model }: { provider: string; model: string }): string {
  return `${provider}:${model}`;
}

/** OpenAI's clients know no `other`, and only `length` tells them not to run a call that was cut off. */
export function finishReasonOf({ finishReason, toolCalls }: ChatResult): string {
  if (finishReason === 'tool_calls' && toolCalls.some(({ cutOff }) => cutOff)) return 'length';
  return finishReason === 'other' ? 'stop' : finishReason;
}

/** OpenAI's usage, whose three totals typed clients require. It is absent if the upstream counted nothing. */
export function usageOf(usage: Usage): JsonObject | undefined {
  if (usage.inputTokens === undefined && usage.outputTokens === undefined) return undefined;
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens, cacheWriteTokens, reasoningTokens } = usage;
  const cached = cacheReadTokens !== undefined || cacheWriteTokens !== undefined;
  return {
    prompt_tokens: inputTokens,
    completion_tokens: outputTokens,
    total_tokens: inputTokens + outputTokens,
    prompt_tokens_details: cached
      ? { cached_tokens: cacheReadTokens, cache_write_tokens: cacheWriteTokens }
      : undefined,
    completion_tokens_details: reasoningTokens === undefined ? undefined : { reasoning_tokens: reasoningTokens },
  };
}

/** A result as a `chat.completion`. `own` holds the gateway's adjustments. */
export function toCompletion(result: ChatResult, own: Adjustment[]): JsonObject {
  const message = { refusal: null, ...result.message };
  return {
    ...completionHead('chat.completion', answeredBy(result)),
    choices: [{ index: 0, message, logprobs: null, finish_reason: finishReasonOf(result) }],
    usage: usageOf(result.usage),
    adjustments: [...own, ...result.adjustments],
  };
}

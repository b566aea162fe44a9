import { type Adjustment, type ChatResult, ProviderError } from '@hermes/provider-core';
import type { Ending } from './encoder.js';

/** Who answered, which may be a fallback. */
export function answeredBy({ provider, model }: { provider: string; model: string }): string {
  return `${provider}:${model}`;
}

/** No dialect has `other`, and only `length` tells a client that a call or a turn is unfinished. */
function finishReasonOf(result: ChatResult): Ending['finishReason'] {
  const { finishReason, toolCalls, parts, response, provider } = result;
  if (finishReason === 'tool_calls' && toolCalls.some(({ cutOff }) => cutOff)) return 'length';
  if (finishReason !== 'other') return finishReason;
  if (result.paused) return 'length';
  if (parts.some(({ type }) => type === 'text' || type === 'media')) return 'stop';
  const message = `The model gave no answer: the server ended the reply with ${response.finishReason?.slice(0, 80)}.`;
  throw new ProviderError('invalid_response', message, { provider, detail: response.detail, partial: result });
}

/** `own` holds the gateway's adjustments. */
export function endingOf(result: ChatResult, own: readonly Adjustment[]): Ending {
  return {
    model: answeredBy(result),
    finishReason: finishReasonOf(result),
    usage: result.usage,
    paused: result.paused,
    cost: result.response.cost,
    adjustments: [...own, ...result.adjustments],
  };
}

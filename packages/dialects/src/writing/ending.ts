import type { Adjustment, ChatResult } from '@hermes/provider-core';
import type { Ending } from './encoder.js';

/** Who answered, which may be a fallback. */
export function answeredBy({ provider, model }: { provider: string; model: string }): string {
  return `${provider}:${model}`;
}

/** No dialect has `other`, and only `length` tells a client not to run a call that was cut off. */
function finishReasonOf({ finishReason, toolCalls }: ChatResult): Ending['finishReason'] {
  if (finishReason === 'tool_calls' && toolCalls.some(({ cutOff }) => cutOff)) return 'length';
  return finishReason === 'other' ? 'stop' : finishReason;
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

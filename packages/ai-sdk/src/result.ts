import type {
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3GenerateResult,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
} from '@ai-sdk/provider';
import type { ChatResult, FinishReason, Usage } from '@hermes/provider-core';
import { signatureMetadata } from './signatures.js';

const REASONS: Record<FinishReason, LanguageModelV3FinishReason['unified']> = {
  stop: 'stop',
  length: 'length',
  tool_calls: 'tool-calls',
  content_filter: 'content-filter',
  other: 'other',
};

export function toUsage(usage: Usage): LanguageModelV3Usage {
  const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens, reasoningTokens } = usage;
  return {
    inputTokens: {
      total: inputTokens,
      noCache: inputTokens && inputTokens - (cacheReadTokens ?? 0) - (cacheWriteTokens ?? 0),
      cacheRead: cacheReadTokens,
      cacheWrite: cacheWriteTokens,
    },
    outputTokens: {
      total: outputTokens,
      text: outputTokens && outputTokens - (reasoningTokens ?? 0),
      reasoning: reasoningTokens,
    },
  };
}

/** The calls that may be run. The first carries the message's signatures. `ids` are those that a stream announced. */
export function toToolCalls(result: ChatResult, ids?: ReadonlyMap<number, string>): LanguageModelV3ToolCall[] {
  const { message, toolCalls } = result;
  // The SDK would run a cut-off call with `{}`, or with what a repair function made up, so it never hears of one.
  const whole = [...toolCalls.entries()].filter(([, call]) => !call.cutOff);
  return whole.map(([index, call], position) => ({
    type: 'tool-call',
    toolCallId: ids?.get(index) ?? call.id,
    toolName: call.name,
    input: call.rawArguments.trim() === 'null' ? '{}' : call.rawArguments || '{}',
    providerMetadata: signatureMetadata(position ? undefined : message, message.tool_calls?.[index]),
  }));
}

export function toContent(result: ChatResult): LanguageModelV3Content[] {
  const calls = toToolCalls(result);
  const providerMetadata = calls.length ? undefined : signatureMetadata(result.message);
  const content: LanguageModelV3Content[] = [];
  if (result.reasoning) content.push({ type: 'reasoning', text: result.reasoning });
  if (result.text || providerMetadata) content.push({ type: 'text', text: result.text, providerMetadata });
  return [...content, ...calls];
}

/** How a reply ended, who gave it, and all that was adjusted on the way. */
export function toFinish(
  result: ChatResult,
): Pick<LanguageModelV3GenerateResult, 'finishReason' | 'usage' | 'providerMetadata'> {
  const { finishReason: raw, provider, model, adjustments, toolCalls } = result;
  const lostAll = raw === 'tool_calls' && toolCalls.every((call) => call.cutOff);
  return {
    finishReason: { unified: lostAll ? 'other' : REASONS[raw], raw },
    usage: toUsage(result.usage),
    providerMetadata: { hermes: { provider, model, adjustments: adjustments.map((entry) => ({ ...entry })) } },
  };
}

import type {
  JSONObject,
  LanguageModelV3Content,
  LanguageModelV3FinishReason,
  LanguageModelV3GenerateResult,
  LanguageModelV3ToolCall,
  LanguageModelV3Usage,
} from '@ai-sdk/provider';
import type { ChatResult, FinishReason, Usage } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { signatureMetadata } from './signatures.js';
import { type SdkTools, toExecutedTool, toSdkFile, toSdkSource } from './vendor-content.js';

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
  // The SDK would run a cut-off call with `{}`, or with what a repair function made up, so it is never given one.
  const whole = [...toolCalls.entries()].filter(([, call]) => !call.cutOff);
  return whole.map(([index, call], position) => ({
    type: 'tool-call',
    toolCallId: ids?.get(index) ?? call.id,
    toolName: call.name,
    input: call.rawArguments.trim() === 'null' ? '{}' : call.rawArguments || '{}',
    providerMetadata: signatureMetadata(position ? undefined : message, message.tool_calls?.[index]),
  }));
}

export function toContent(result: ChatResult, tools: SdkTools): LanguageModelV3Content[] {
  const calls = toToolCalls(result);
  const content = result.parts.flatMap((part): LanguageModelV3Content | LanguageModelV3Content[] => {
    if (part.type === 'text' || part.type === 'reasoning') return { type: part.type, text: part.text };
    if (part.type === 'vendor_tool') return toExecutedTool(part, tools);
    return part.type === 'media' ? toSdkFile(part) : [];
  });
  const providerMetadata = calls.length ? undefined : signatureMetadata(result.message);
  const last = content.at(-1);
  if (last?.type === 'text' || last?.type === 'reasoning') last.providerMetadata = providerMetadata;
  // The SDK keeps empty reasoning in its history, but not empty text.
  else if (providerMetadata) content.push({ type: 'reasoning', text: '', providerMetadata });
  return [...content, ...result.sources.map(toSdkSource), ...calls];
}

export function toResponse({ response, model }: ChatResult): { id?: string; modelId: string } {
  return { id: response.id, modelId: response.model ?? model };
}

/** How a reply ended, who gave it, and all that the SDK has no other place for. */
export function toFinish(
  result: ChatResult,
): Pick<LanguageModelV3GenerateResult, 'finishReason' | 'usage' | 'providerMetadata'> {
  const { finishReason, provider, model, adjustments, toolCalls, parts, response, logprobs } = result;
  const lostAll = finishReason === 'tool_calls' && toolCalls.every((call) => call.cutOff);
  const unknown = parts.flatMap((part) => (part.type === 'unknown' ? part.data : []));
  const { cost, detail, requestId } = response;
  const rest = compact({ cost, detail, requestId, logprobs, unknown: unknown.length ? unknown : undefined });
  return {
    finishReason: { unified: lostAll ? 'other' : REASONS[finishReason], raw: response.finishReason ?? finishReason },
    usage: toUsage(result.usage),
    providerMetadata: { hermes: { provider, model, adjustments, ...rest } as unknown as JSONObject },
  };
}

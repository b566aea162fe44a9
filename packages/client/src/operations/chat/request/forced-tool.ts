// Some models answer 400 to a forced tool. They are asked for the call in words, and the reply is held to it.
import { type ChatRequest, type ChatResult, ProviderError } from '@hermes/provider-core';
import type { Draft } from '../draft.js';

const FORCED = ['function', 'web_search', 'code_execution'];

export function forcesTool({ tool_choice: choice }: ChatRequest): boolean {
  return choice === 'required' || (typeof choice === 'object' && FORCED.includes(choice?.type));
}

const mustAsk = (request: ChatRequest, { rules }: Draft): boolean =>
  rules.forcedTools === 'never' && forcesTool(request);

const namedTool = ({ tool_choice: choice }: ChatRequest): string | undefined =>
  typeof choice === 'object' ? choice.function?.name : undefined;

export function fitForcedTool(request: ChatRequest, draft: Draft): ChatRequest {
  if (!mustAsk(request, draft)) return request;
  draft.adjuster('model rules')(
    'tool_choice',
    'changed',
    'this model cannot be forced, so it is told to call the tool',
  );
  const name = namedTool(request);
  const content = `Answer by calling ${name ? `the tool ${name}` : 'one of the tools'}, not with text alone.`;
  return { ...request, tool_choice: 'auto', messages: [...request.messages, { role: 'system', content }] };
}

/** Throws if a model that could not be forced to call a tool has not. */
export function checkForcedTool(request: ChatRequest, draft: Draft, result: ChatResult): void {
  if (!forcesTool(request) || result.paused) return;
  const wasDropped = result.adjustments.some(({ path, action }) => path === 'tool_choice' && action === 'dropped');
  if (!wasDropped && !mustAsk(request, draft)) return;
  const name = namedTool(request);
  const called = name
    ? result.toolCalls.some((call) => call.name === name)
    : result.parts.some(({ type }) => type === 'tool_call' || type === 'vendor_tool');
  if (called) return;
  throw new ProviderError(
    result.finishReason === 'content_filter' ? 'content_filter' : 'invalid_response',
    `${draft.model} did not call ${name ?? 'a tool'}, and cannot be forced to. Try again, or use another model.`,
    { provider: result.provider, text: result.text, partial: result, retryable: false },
  );
}

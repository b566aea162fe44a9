import { type ChatResult, type FinishReason, ProviderError } from '@hermes/provider-core';

/** Throws if a reply that looks finished is broken or empty. `reason` is the server's own. */
export function checkReply(result: ChatResult, reason: FinishReason | undefined): void {
  const { finishReason, toolCalls, parts, sources, usage, response } = result;
  const words = response.finishReason ?? '';
  if (/malformed/i.test(words)) {
    const message = `The model's reply is malformed: the server ended it with ${words.slice(0, 80)}.`;
    throw new ProviderError('invalid_response', message, { detail: response.detail });
  }
  if (toolCalls.some((call) => !call.name))
    throw new ProviderError('invalid_response', 'The reply holds a tool call with no name.');
  if (finishReason === 'tool_calls' && reason !== 'other' && toolCalls.some((call) => call.cutOff))
    throw new ProviderError('invalid_response', 'The reply ended in the middle of a tool call.');
  if (finishReason !== 'stop' || parts.length || sources.length) return;
  if (/^(tool_(calls?|use)|function_call)$/.test(words))
    throw new ProviderError('invalid_response', `The reply is empty, though the server ended it with ${words}.`);
  if (!(usage.outputTokens ?? usage.inputTokens))
    throw new ProviderError('invalid_response', 'The reply is empty, and the server counted no output tokens.');
}

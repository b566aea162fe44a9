import { type FinishReason, type JsonObject, ProviderError } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import { type ReplySink, replyJson } from '@hermes/provider-core/protocol';

const FINISH_REASONS = new Map<unknown, FinishReason>([
  ['end_turn', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_use', 'tool_calls'],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['content_filtered', 'content_filter'],
  ['guardrail_intervened', 'content_filter'],
  ['refusal', 'content_filter'],
]);

export function decodeStop({ stopReason }: JsonObject, sink: ReplySink): void {
  sink.finish(FINISH_REASONS.get(stopReason ?? 'end_turn') ?? 'other');
}

/** Converse counts cached input apart from the rest. */
export function decodeUsage(holder: JsonObject, sink: ReplySink): void {
  const usage = asObject(holder.usage);
  const input = asNumber(usage.inputTokens);
  const cacheReadTokens = asNumber(usage.cacheReadInputTokens);
  const cacheWriteTokens = asNumber(usage.cacheWriteInputTokens);
  const inputTokens = input === undefined ? undefined : input + (cacheReadTokens ?? 0) + (cacheWriteTokens ?? 0);
  const counts = compact({
    inputTokens,
    outputTokens: asNumber(usage.outputTokens),
    cacheReadTokens,
    cacheWriteTokens,
  });
  if (counts) sink.usage(counts);
}

/** Starts a call and returns its index, unless it is one that Bedrock runs itself. */
export function startToolCall(toolUse: unknown, sink: ReplySink): number | undefined {
  if (!isObject(toolUse) || toolUse.type === 'server_tool_use') return undefined;
  return sink.toolCall(asString(toolUse.toolUseId), asString(toolUse.name));
}

/** Keeps reasoning for the next turn if it is signed or redacted. Claude refuses any other. */
export function keepReasoning(text: string, signature: string, redactedContent: string, sink: ReplySink): void {
  if (signature) sink.native({ reasoningContent: { reasoningText: { text, signature } } });
  if (redactedContent) sink.native({ reasoningContent: { redactedContent } });
}

function decodeBlock(block: JsonObject, sink: ReplySink): void {
  for (const { text } of [block, ...asObjects(asObject(block.citationsContent).content)]) {
    if (text) sink.text(asString(text));
  }
  const { reasoningText, redactedContent } = asObject(block.reasoningContent);
  const { text, signature } = asObject(reasoningText);
  if (text) sink.reasoning(asString(text));
  keepReasoning(asString(text), asString(signature), asString(redactedContent), sink);

  const call = startToolCall(block.toolUse, sink);
  const { input } = asObject(block.toolUse);
  if (call === undefined || input == null) return;
  sink.toolArguments(call, isObject(input) || typeof input === 'string' ? input : replyJson(input));
}

export function decodeBody(body: JsonObject, sink: ReplySink): void {
  const { message } = asObject(body.output);
  if (!isObject(message) && !body.stopReason) {
    if (body.message ?? body.Message ?? body.error) sink.fail(body);
    throw new ProviderError(
      'invalid_response',
      'The reply is not from Converse: it has no output. Check the base URL.',
    );
  }
  for (const block of asObjects(asObject(message).content)) decodeBlock(block, sink);
  decodeUsage(body, sink);
  decodeStop(body, sink);
}

import { type FinishReason, type JsonObject, ProviderError } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, compact, isObject } from '@hermes/provider-core/json';
import { type ReplySink, replyJson, toSource } from '@hermes/provider-core/protocol';

const FINISH_REASONS = new Map<unknown, FinishReason | 'paused'>([
  ['end_turn', 'stop'],
  ['stop_sequence', 'stop'],
  ['tool_use', 'tool_calls'],
  ['max_tokens', 'length'],
  ['model_context_window_exceeded', 'length'],
  ['content_filtered', 'content_filter'],
  ['guardrail_intervened', 'content_filter'],
  ['refusal', 'content_filter'],
  ['pause_turn', 'paused'],
]);

export function decodeStop({ stopReason, additionalModelResponseFields: more }: JsonObject, sink: ReplySink): void {
  sink.finish(FINISH_REASONS.get(stopReason ?? 'end_turn') ?? 'other', asString(stopReason));
  const { stop_details = asObject(asObject(more).delta).stop_details } = asObject(more);
  sink.describe({ detail: asObject(stop_details).explanation });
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
    cacheWrite1hTokens: asNumber(asObjects(usage.cacheDetails).find(({ ttl }) => ttl === '1h')?.inputTokens),
  });
  if (counts) sink.usage(counts);
  const { promptRouter, guardrail } = asObject(holder.trace);
  const { actionReason } = asObject(guardrail);
  sink.describe({
    model: asObject(promptRouter).invokedModelId,
    detail: actionReason === 'No action.' ? '' : actionReason,
  });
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
  sink.endPart();
}

/** Ends the text that began at `start`, with the citations that cover it. They may be a block without text of its own. */
export function endText(start: number, citations: JsonObject[], isOwnText: boolean, sink: ReplySink): void {
  for (const { title, source, sourceContent, location } of citations) {
    const { url, domain } = asObject(asObject(location).web);
    const link = url ?? (/^https?:/.test(asString(source)) ? source : undefined);
    const quote = asObjects(sourceContent).map(({ text }) => asString(text));
    const cited = toSource(link, title ?? domain ?? (link ? undefined : source));
    sink.cite({ ...cited, quote: quote.join('') || undefined, start, end: sink.written().length });
  }
  if (isOwnText || !citations.length) sink.endText(citations.length ? { citations } : undefined);
  else sink.native({ citationsContent: { citations } });
  sink.endPart();
}

/** Adds a whole block that is not text, reasoning or a call of the caller's tools. */
export function addServerBlock(block: JsonObject, sink: ReplySink): void {
  const { toolUse, toolResult } = block;
  const kind = ['image', 'audio', 'video'].find((name) => asObject(asObject(block[name]).source).bytes);
  if (isObject(toolUse)) {
    sink.vendorTool({ id: asString(toolUse.toolUseId), name: asString(toolUse.name), input: toolUse.input }, true);
  } else if (isObject(toolResult)) {
    if (!sink.vendorResult(asString(toolResult.toolUseId), toolResult.content)) sink.unknown(block);
  } else if (kind) {
    const { format, source } = asObject(block[kind]);
    sink.media({
      mediaType: `${kind}/${format === 'mp3' ? 'mpeg' : format}`,
      base64: asString(asObject(source).bytes),
    });
  } else sink.unknown(block);
  sink.native(block);
}

function decodeBlocks(blocks: JsonObject[], sink: ReplySink): void {
  /** Where the latest text began. Citations with no text of their own belong to it. */
  let start = 0;
  for (const block of blocks) {
    const { content, citations } = asObject(block.citationsContent);
    const text = [block, ...asObjects(content)].map((each) => asString(each.text)).join('');
    if (text) start = sink.written().length;
    sink.text(text);
    const call = startToolCall(block.toolUse, sink);
    if (call !== undefined) {
      const { input } = asObject(block.toolUse);
      if (input != null)
        sink.toolArguments(call, isObject(input) || typeof input === 'string' ? input : replyJson(input));
    } else if (isObject(block.reasoningContent)) {
      const { reasoningText, redactedContent } = block.reasoningContent;
      const { text: thought, signature } = asObject(reasoningText);
      sink.reasoning(asString(thought));
      keepReasoning(asString(thought), asString(signature), asString(redactedContent), sink);
    } else if (typeof block.text === 'string' || block.citationsContent)
      endText(start, asObjects(citations), text !== '', sink);
    else if (Object.keys(block).length) addServerBlock(block, sink);
  }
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
  decodeBlocks(asObjects(asObject(message).content), sink);
  decodeUsage(body, sink);
  decodeStop(body, sink);
}

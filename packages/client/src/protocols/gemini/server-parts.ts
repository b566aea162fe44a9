import type { JsonObject, TokenLogprob } from '@hermes/provider-core';
import { asNumber, asObject, asObjects, asString, isObject } from '@hermes/provider-core/json';
import type { ReplySink } from '@hermes/provider-core/protocol';

const idOf = ({ id }: JsonObject): string | undefined => asString(id) || undefined;

/** Adds a part that is neither text nor a call of the caller's tools. */
export function addServerPart(part: JsonObject, sink: ReplySink): void {
  const { executableCode, codeExecutionResult, toolCall, toolResponse } = part;
  const file = part.inlineData ?? part.fileData;
  if (isObject(executableCode)) {
    const { id: _, ...input } = executableCode;
    sink.vendorTool({ id: idOf(executableCode), name: 'code_execution', input }, true);
  } else if (isObject(codeExecutionResult)) {
    const { id: _, ...output } = codeExecutionResult;
    if (!sink.vendorResult(idOf(codeExecutionResult), output)) sink.unknown(part);
  } else if (isObject(toolCall)) {
    const name = asString(toolCall.toolType).toLowerCase() || 'tool';
    sink.vendorTool({ id: idOf(toolCall), name, input: toolCall.args }, true);
  } else if (isObject(toolResponse)) {
    if (!sink.vendorResult(idOf(toolResponse), toolResponse.response)) sink.unknown(part);
  } else if (isObject(file) && !part.thought) {
    // An image among the thoughts is a draft, not a result.
    const [base64, url] = [asString(file.data) || undefined, asString(file.fileUri) || undefined];
    sink.media({ mediaType: asString(file.mimeType) || 'application/octet-stream', base64, url });
  } else sink.unknown(part);
}

const toToken = ({ token, logProbability }: JsonObject): TokenLogprob => ({
  token: asString(token),
  logprob: asNumber(logProbability) ?? 0,
});

export function toLogprobs({ chosenCandidates, topCandidates }: JsonObject): TokenLogprob[] {
  const tops = asObjects(topCandidates);
  return asObjects(chosenCandidates).map((chosen, i) => ({
    ...toToken(chosen),
    top_logprobs: asObjects(asObject(tops[i]).candidates).map(toToken),
  }));
}

import type { JsonObject } from '@hermes/provider-core';
import { asObject, asString, isObject, parseExact } from '@hermes/provider-core/json';
import { joinBase64 } from '@hermes/provider-core/protocol';

/** The whole of a streamed block, as a reply that is not streamed would hold it. */
export function joinBlock(start: JsonObject, deltas: JsonObject[]): JsonObject {
  const { toolUse, toolResult, image } = start;
  if (isObject(toolUse)) {
    const input = deltas.map((delta) => asString(asObject(delta.toolUse).input)).join('');
    return { toolUse: { ...toolUse, input: parseExact(input) ?? {} } };
  }
  if (isObject(toolResult))
    return { toolResult: { ...toolResult, content: deltas.flatMap((delta) => delta.toolResult ?? []) } };
  const bytes = joinBase64(deltas.map((delta) => asString(asObject(asObject(delta.image).source).bytes)));
  if (isObject(image) && bytes) return { image: { ...image, source: { bytes } } };
  return deltas.length ? { ...start, deltas } : start;
}

import type { JsonObject, MessageToolCall } from '@hermes/provider-core';
import { asObject, asObjects, asString, compact } from '@hermes/provider-core/json';
import { freeformArguments, freeformInput, freeformParameters } from '../freeform.js';

/** Rewrites a call, a tool or a tool choice of type `custom`, if it is one. It gives the tool's name. */
export function asFunction(given: JsonObject): string | undefined {
  if (given.type !== 'custom') return undefined;
  const { name, description, format, input } = asObject(given.custom);
  const isCall = 'id' in given;
  delete given.custom;
  given.type = 'function';
  given.function = compact(
    isCall
      ? { name, arguments: freeformArguments(input) }
      : { name, description, parameters: freeformParameters(format) },
  );
  return asString(name);
}

/** Turns a body's freeform tools into functions, and gives their names. */
export function wrapCustomTools(body: JsonObject): string[] {
  const { type, custom } = asObject(body.tool_choice);
  if (type === 'custom') body.tool_choice = { type: 'function', function: custom };
  return asObjects(body.tools).flatMap((tool) => asFunction(tool) ?? []);
}

/** A call to such a function, as the caller expects it. */
export function asCustom({ function: called, ...call }: MessageToolCall): JsonObject {
  return { ...call, type: 'custom', custom: { name: called.name, input: freeformInput(called.arguments) } };
}

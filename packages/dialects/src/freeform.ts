// A freeform tool takes text, where a function takes JSON. On the way to a target it becomes a function of one string.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';

/** The `parameters` of that function. A grammar cannot be enforced, so the model is shown it. */
export function freeformParameters(format: unknown): JsonObject {
  const { syntax, definition } = asObject(asObject(format).grammar ?? format);
  const grammar = definition ? ` It must match this ${asString(syntax)} grammar:\n${asString(definition)}` : '';
  const input = { type: 'string', description: `The tool's whole input, as raw text.${grammar}` };
  return { type: 'object', properties: { input }, required: ['input'], additionalProperties: false };
}

export const freeformArguments = (input: unknown): string => JSON.stringify({ input: asString(input) });

/** The text in a call's arguments. A model may rename the one parameter, or write the text with no JSON around it. */
export function freeformInput(args: string): string {
  const parsed = parseJson(args);
  if (!isObject(parsed)) return typeof parsed === 'string' ? parsed : args;
  const values = Object.values(parsed);
  const input = parsed.input ?? (values.length === 1 ? values[0] : undefined);
  return typeof input === 'string' ? input : args;
}

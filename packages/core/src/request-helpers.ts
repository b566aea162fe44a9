// Helpers that several protocols share for building a request.
import { refuse } from './errors.js';
import type { JsonObject } from './json.js';
import { isBlank } from './messages.js';
import type { Adjust, ChatRequest, ResponseFormat, ToolChoice } from './request.js';

/** Lists as dropped each of the caller's fields that a protocol has not read. */
export function dropFields(fields: JsonObject, adjust: Adjust): void {
  for (const name in fields) adjust(name, 'dropped', 'this protocol has no such field');
}

/** A body with only the fields whose names match. */
export function onlyFields(body: JsonObject, names: RegExp): JsonObject {
  return Object.fromEntries(Object.entries(body).filter(([name]) => names.test(name)));
}

/** The name of the tool that a choice forces. OpenAI's other forms, such as `allowed_tools`, are refused. */
export function forcedTool(choice: Exclude<ToolChoice, string>): string {
  return choice.function?.name ?? refuse('tool_choice.type', 'must be function in this protocol.');
}

/** The schema of a response format, for a target that has no place for the format's description. */
export function bareSchema(format: ResponseFormat | undefined, adjust: Adjust): JsonObject | undefined {
  if (format?.type !== 'json_schema') return undefined;
  const { description, schema } = format.json_schema;
  if (description) dropFields({ 'response_format.json_schema.description': description }, adjust);
  return schema;
}

/** The stop sequences, for a target that answers 400 to one of only white space. */
export function visibleStops(stop: ChatRequest['stop'], adjust: Adjust): string[] | undefined {
  const given = [stop ?? []].flat();
  const kept = given.filter((sequence) => !isBlank(String(sequence)));
  if (kept.length < given.length) adjust('stop', 'changed', 'a blank stop sequence is refused');
  return kept.length ? kept : undefined;
}

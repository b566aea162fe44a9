import type { ContentPart, JsonObject, MessageContent } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject, isObject, LongInteger, stringifyExact } from '@hermes/provider-core/json';

const MAX_DEPTH = 128;
/** An object that is reached by many paths is written once for each, which could go on for hours. */
const MAX_VALUES = 5_000_000;

/** For each kind of content part that is not text, the fields of which it needs one. */
const MEDIA_FIELDS = new Map([
  ['image_url', ['url']],
  ['file', ['file_data', 'file_id']],
  ['input_audio', ['data']],
]);

/** A row such as `{ type: 'file', file: 'a.txt' }` is data, and so is one with fields that a part would lose. */
function isPart(part: unknown): part is ContentPart {
  if (!isObject(part) || typeof part.type !== 'string') return false;
  const inner = part[part.type];
  if (Object.keys(part).some((key) => key !== 'type' && key !== part.type && key !== 'cache_control')) return false;
  if (part.type === 'text') return typeof inner === 'string';
  return MEDIA_FIELDS.get(part.type)?.some((field) => typeof asObject(inner)[field] === 'string') ?? false;
}

/** The content of an object that `JSON.stringify` would write as `{}`, or as one key for each byte. */
function contentOf(value: object): unknown {
  if (value instanceof Error) return { name: value.name, message: value.message, ...(value as object) };
  if (value instanceof RegExp) return String(value);
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  if (value instanceof String || value instanceof Number || value instanceof Boolean) return value.valueOf();
  if (value instanceof Map && [...value.keys()].every((key) => typeof key === 'string'))
    return Object.fromEntries(value);
  if (Symbol.iterator in value) {
    const items: unknown[] = [];
    for (const item of value as Iterable<unknown>) if (items.push(item) > MAX_VALUES) break;
    return items;
  }
  const tag = (value as { [Symbol.toStringTag]?: string })[Symbol.toStringTag];
  return tag && !Object.keys(value).length ? `[${tag}]` : value;
}

function toJson(root: unknown): unknown {
  const parents: object[] = [];
  let values = 0;

  function visitFields(copy: JsonObject): JsonObject {
    for (const key in copy) copy[key] = visit(copy[key]);
    return copy;
  }

  function visit(given: unknown): unknown {
    if (++values > MAX_VALUES) throw new Error(`it has more than ${MAX_VALUES} values`);
    if (typeof given === 'bigint') return new LongInteger(String(given));
    if (typeof given === 'number' && !Number.isFinite(given)) return String(given);
    if (typeof given !== 'object' || given === null) return typeof given === 'function' ? undefined : given;
    if (parents.includes(given)) return '[Circular]';
    if (parents.length >= MAX_DEPTH) return '[Nested too deeply]';
    parents.push(given);
    const { toJSON } = given as JsonObject;
    const own: unknown = typeof toJSON === 'function' ? toJSON.call(given, '') : given;
    const value = own !== given || Array.isArray(own) ? own : contentOf(given);
    let json: unknown;
    if (Array.isArray(value)) json = value.map(visit);
    else if (value !== given) json = visit(value);
    else json = visitFields({ ...given });
    parents.pop();
    return json;
  }
  return visit(root);
}

/** What a tool returned, as the content of its message. It never throws: the tool has succeeded. */
export function toContent(output: unknown): MessageContent {
  if (typeof output === 'string') return output;
  try {
    const json = toJson(output);
    return Array.isArray(json) && json.length > 0 && json.every(isPart) ? json : (stringifyExact(json) ?? 'Done.');
  } catch (error) {
    return `Done. The tool succeeded, but its result cannot be shown: ${messageOf(error)}`;
  }
}

/** What a tool threw, in words. An API's error object would otherwise read "[object Object]". */
export function describeFailure(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message || thrown.name;
  try {
    return typeof thrown === 'object' ? stringifyExact(toJson(thrown)) : String(thrown);
  } catch {
    return 'The tool failed.';
  }
}

// Google's API takes each field in camel case or snake case, and schemas in a dialect of its own.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, isObject } from '@hermes/provider-core/json';
import { mapSchema } from '@hermes/provider-core/schema';

/** An object with its own keys in camel case. It is copied only if one was not. */
export function camel(value: unknown): JsonObject {
  const object = asObject(value);
  for (const key in object) {
    if (!key.includes('_')) continue;
    const renamed = (name: string): string =>
      name.replace(/(?<=[a-z])_([a-z])/g, (_, letter: string) => letter.toUpperCase());
    return Object.fromEntries(Object.entries(object).map(([name, inner]) => [renamed(name), inner]));
  }
  return object;
}

/** Google's API takes one object where it expects a list of them. */
export const listed = (value: unknown): unknown => (isObject(value) ? [value] : value);

const GOOGLES_KEY = /_|^(nullable|propertyOrdering|min[A-Z]|max[A-Z])/;
const COUNT = /^(min|max)(Items|Length|Properties)$/;

function isGoogles(node: JsonObject): boolean {
  for (const key in node) if (GOOGLES_KEY.test(key)) return true;
  return node.format === 'enum' || (typeof node.type === 'string' && node.type < 'a');
}

function toJsonNode(given: JsonObject): JsonObject {
  if (!isGoogles(given)) return given;
  const { nullable, propertyOrdering: _, ...node } = camel(given);
  if (typeof node.type === 'string') node.type = node.type.toLowerCase();
  if (node.type === 'type_unspecified') delete node.type;
  if (nullable && typeof node.type === 'string' && node.type !== 'null') node.type = [node.type, 'null'];
  if (node.format === 'enum') delete node.format;
  // Protocol buffers write 64-bit integers as strings.
  for (const key in node) if (typeof node[key] === 'string' && COUNT.test(key)) node[key] = Number(node[key]);
  if (Array.isArray(node.anyOf) && !given.anyOf) node.anyOf = node.anyOf.map(toJsonSchema);
  return node;
}

/** A schema as JSON Schema. Gemini CLI writes types in upper case even in the fields that should hold JSON Schema. */
export function toJsonSchema(schema: unknown): unknown {
  return isObject(schema) ? mapSchema(schema, toJsonNode) : schema;
}

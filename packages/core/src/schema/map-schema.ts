import { isObject, type JsonObject } from '../json.js';
import type { Adjust, Tool } from '../request.js';
import { rewriteOnce } from './rewrite-once.js';

const NAMED = new Set(['properties', 'patternProperties', '$defs', 'definitions', 'dependentSchemas']);
const NESTED = new Set([
  ...['anyOf', 'oneOf', 'allOf', 'prefixItems', 'items', 'additionalItems', 'contains'],
  ...['not', 'if', 'then', 'else', 'additionalProperties', 'propertyNames'],
]);

/** Rewrites one node. It returns the node itself when there is nothing to change. `keyword` is what holds the node. */
export type SchemaRewrite = (node: JsonObject, keyword: string) => JsonObject;

/** Maps the values of an object or list, copying it only if one changes. */
export function mapValues<T extends object>(container: T, map: (value: unknown, key: string) => unknown): T {
  let copy: JsonObject | undefined;
  for (const key of Object.keys(container)) {
    const value = (container as JsonObject)[key];
    const mapped = map(value, key);
    if (Object.is(mapped, value)) continue;
    copy ??= (Array.isArray(container) ? [...container] : { ...container }) as JsonObject;
    copy[key] = mapped;
  }
  return (copy as T | undefined) ?? container;
}

/**
 * Rewrites every node of a JSON Schema, children first, copying only what changes. Property names and data
 * (`enum`, `default`, `const`) are never taken for keywords.
 */
export function mapSchema(schema: JsonObject, rewrite: SchemaRewrite, keyword = ''): JsonObject {
  const node = mapValues(schema, (value, key) => {
    const named = NAMED.has(key);
    if (!named && !NESTED.has(key)) return value;
    const visit = (child: unknown): unknown => (isObject(child) ? mapSchema(child, rewrite, key) : child);
    return Array.isArray(value) || (named && isObject(value)) ? mapValues(value, visit) : visit(value);
  });
  return rewrite(node, keyword);
}

/** The node without these keywords, or the node itself if it has none of them. */
export function withoutKeywords(node: JsonObject, ...keywords: string[]): JsonObject {
  if (!keywords.some((keyword) => keyword in node)) return node;
  return Object.fromEntries(Object.entries(node).filter(([key]) => !keywords.includes(key)));
}

const NO_PARAMETERS: JsonObject = Object.freeze({});

/** Rewrites the parameters of each function tool, and lists the ones that changed. `rewrite` must be pure. */
export function rewriteTools(
  tools: readonly Tool[],
  rewrite: (parameters: JsonObject, index: number) => JsonObject,
  adjust: Adjust,
  reason: string,
): readonly Tool[] {
  return tools.map((tool, i) => {
    if (!tool.function) return tool;
    const given = tool.function.parameters ?? NO_PARAMETERS;
    const parameters = rewriteOnce(given, rewrite, i);
    if (parameters === given) return tool;
    adjust(`tools[${i}].function.parameters`, 'changed', reason);
    return { ...tool, function: { ...tool.function, parameters } };
  });
}

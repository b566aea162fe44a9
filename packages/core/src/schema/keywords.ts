import { asObjects, isObject, type JsonObject } from '../json.js';
import { withoutKeywords } from './map-schema.js';

/** Drops `{ type: 'null' }` from an `anyOf`, and merges a lone remaining branch into the node. */
export function withoutNullBranch(node: JsonObject): JsonObject {
  if (!Array.isArray(node.anyOf)) return node;
  const rest = node.anyOf.filter((branch) => !isObject(branch) || branch.type !== 'null');
  if (rest.length === node.anyOf.length || !rest.length) return node;
  if (rest.length > 1) return { ...node, anyOf: rest };
  const [branch = {}] = asObjects(rest);
  const both = isObject(node.properties) &&
    isObject(branch.properties) && { properties: { ...node.properties, ...branch.properties } };
  return { ...withoutKeywords(node, 'anyOf'), ...branch, ...both };
}

/** Drops the names in `required` that the node's `properties` lack. */
export function withDeclaredRequired(node: JsonObject): JsonObject {
  const { required, properties } = node;
  if (!Array.isArray(required)) return node;
  const declared = required.filter((name) => isObject(properties) && Object.hasOwn(properties, name));
  return declared.length === required.length ? node : { ...node, required: declared };
}

/** Rewrites the older tuple form, a list under `items`, as `prefixItems`. */
export function withPrefixItems(node: JsonObject): JsonObject {
  if (!Array.isArray(node.items)) return node;
  const { items, additionalItems, ...rest } = node;
  return { ...rest, prefixItems: items, ...(isObject(additionalItems) && { items: additionalItems }) };
}

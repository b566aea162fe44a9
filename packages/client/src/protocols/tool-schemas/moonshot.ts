import type { JsonObject } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';
import {
  mapSchema,
  withDeclaredRequired,
  withoutKeywords,
  withoutNullBranch,
  withPrefixItems,
} from '@hermes/provider-core/schema';
import { withoutRootUnion } from './root-union.js';

const SCALARS: unknown[] = ['string', 'integer', 'number', 'boolean'];
/** Nodes that take their type from elsewhere. Guessing one would change their meaning. */
const BORROWS_TYPE = ['$ref', 'anyOf', 'oneOf', 'allOf'];
const CONDITIONS = ['if', 'then', 'else', 'dependentSchemas'];

/** A `type` beside `anyOf` is refused, so it moves into each branch that has none. */
function pushTypeDown(node: JsonObject): JsonObject {
  const { type, anyOf, ...rest } = node;
  if (type === undefined || !Array.isArray(anyOf)) return node;
  const typed = anyOf.map((branch) =>
    isObject(branch) && !branch.type && !branch.$ref ? pushTypeDown({ ...branch, type }) : branch,
  );
  return { ...rest, anyOf: typed };
}

function inferType(node: JsonObject): unknown {
  if (Array.isArray(node.type)) return node.type.find((type) => type !== 'null') ?? 'string';
  if (node.type || BORROWS_TYPE.some((keyword) => keyword in node)) return node.type;
  if ('properties' in node || 'required' in node || 'additionalProperties' in node) return 'object';
  if ('items' in node || 'prefixItems' in node) return 'array';
  const example = Array.isArray(node.enum) ? node.enum.find((value) => value !== null) : node.const;
  if (typeof example === 'number') return Number.isInteger(example) ? 'integer' : 'number';
  return typeof example === 'boolean' ? 'boolean' : 'string';
}

function withoutEmptyEnumValues(node: JsonObject): JsonObject {
  if (!Array.isArray(node.enum) || !SCALARS.includes(node.type)) return node;
  const values = node.enum.filter((value) => value !== null && value !== '');
  if (!values.length) return withoutKeywords(node, 'enum');
  return values.length === node.enum.length ? node : { ...node, enum: values };
}

function withRequired(node: JsonObject): JsonObject {
  if (!Array.isArray(node.required)) return { ...node, required: [] };
  return isObject(node.properties) ? withDeclaredRequired(node) : node;
}

function repairNode(given: JsonObject, keyword: string): JsonObject {
  if (CONDITIONS.includes(keyword)) return given;
  let node = withoutNullBranch(given);
  if (node.anyOf) return node;
  node = withPrefixItems(withoutKeywords(node, 'nullable'));
  const type = node.$ref ? node.type : inferType(node);
  if (type !== node.type) node = { ...node, type };
  return type === 'object' ? withRequired(node) : withoutEmptyEnumValues(node);
}

/** Kimi answers "not a valid moonshot flavored json schema" to much that is legal JSON Schema. */
export function toMoonshotSchema(given: JsonObject, tool: number): JsonObject {
  // The root needs a `type`, which cannot stand beside `anyOf`.
  const schema = given.anyOf ? withoutRootUnion(given, tool) : given;
  const root = mapSchema(mapSchema(schema, pushTypeDown), repairNode);
  if (root.type === 'object' && root.properties && root.required) return root;
  return { ...root, type: 'object', properties: root.properties ?? {}, required: root.required ?? [] };
}

// Moonshot wants one type on every node, and enforces it while the model writes. So a node that allows several types,
// null or any value becomes an `anyOf` with a branch for each, and no value that the caller allows is ruled out.
import type { JsonObject } from '@hermes/provider-core';
import { mapValues } from '@hermes/provider-core/internal';
import { asObject, asString, compact, isObject } from '@hermes/provider-core/json';
import { mapSchema, withDeclaredRequired, withoutKeywords, withPrefixItems } from '@hermes/provider-core/schema';
import { resolveReference, withoutRootUnion } from './root-union.js';

const EVERY_TYPE = ['string', 'number', 'boolean', 'object', 'array', 'null'];
/** The keywords that apply to only one type, and so show it. */
const KEYWORDS_OF: [type: string, keywords: string[]][] = [
  ['object', ['properties', 'required', 'additionalProperties', 'patternProperties']],
  ['array', ['items', 'prefixItems', 'minItems', 'maxItems']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
  ['string', ['pattern', 'format', 'minLength', 'maxLength']],
];
/** Nodes that take their type from elsewhere. Guessing one would change their meaning. */
const BORROWS_TYPE = ['$ref', 'anyOf', 'oneOf', 'allOf'];
const CONDITIONS = ['if', 'then', 'else', 'dependentSchemas'];
const NULL = { type: 'null' };

/** A `type` beside `anyOf` is refused, so it moves into each branch that has none. */
function pushTypeDown(node: JsonObject): JsonObject {
  const { type, anyOf, ...rest } = node;
  if (type === undefined || !Array.isArray(anyOf)) return node;
  const typed = anyOf.map((branch) =>
    isObject(branch) && !branch.type && !branch.$ref ? pushTypeDown({ ...branch, type }) : branch,
  );
  return { ...rest, anyOf: typed };
}

const typeOf = (value: unknown): string => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);

/** The types that a node states, or that its values or keywords show. */
function typesOf(node: JsonObject): unknown[] {
  if (node.type) return [node.type].flat();
  const values = Array.isArray(node.enum) ? node.enum : 'const' in node ? [node.const] : [];
  const isWhole = values.every((value) => typeof value !== 'number' || Number.isInteger(value));
  if (values.length) return values.map(typeOf).map((type) => (type === 'number' && isWhole ? 'integer' : type));
  const shown = KEYWORDS_OF.find(([, keywords]) => keywords.some((keyword) => keyword in node));
  return shown ? [shown[0]] : EVERY_TYPE;
}

/** The branches that allow the node's values of one type. */
function branchesOf(node: JsonObject, type: unknown): JsonObject[] {
  if (type === 'null') return [NULL];
  const kind = type === 'integer' ? 'number' : type;
  const foreign = KEYWORDS_OF.flatMap(([other, keywords]) => (other === kind ? [] : keywords));
  let branch: JsonObject = node.type === type ? node : { ...withoutKeywords(node, ...foreign), type };
  if (type === 'object') branch = withRequired(branch);
  if (!Array.isArray(node.enum)) return [branch];
  // An `enum` is refused if it holds a value of another type, or an empty string.
  const values = node.enum.filter((value) => typeOf(value) === kind && value !== '');
  if (values.length === node.enum.length) return [branch];
  const blank = type === 'string' && node.enum.includes('') ? [{ type, maxLength: 0 }] : [];
  return values.length ? [{ ...branch, enum: values }, ...blank] : blank;
}

function withRequired(node: JsonObject): JsonObject {
  if (!Array.isArray(node.required)) return { ...node, required: [] };
  return isObject(node.properties) ? withDeclaredRequired(node) : node;
}

/** The older tuple form and the schema `true` are refused. */
function withPlainChildren(given: JsonObject): JsonObject {
  const node = withPrefixItems(given.items === true ? withoutKeywords(given, 'items') : given);
  const properties = isObject(node.properties) && mapValues(node.properties, (value) => (value === true ? {} : value));
  return !properties || properties === node.properties ? node : { ...node, properties };
}

/** A branch that is itself only a union gives its branches to the node. */
function flattened(node: JsonObject): JsonObject {
  const isUnion = (branch: unknown): boolean => Object.keys(asObject(branch)).join() === 'anyOf';
  if (!Array.isArray(node.anyOf) || !node.anyOf.some(isUnion)) return node;
  return { ...node, anyOf: [...new Set(node.anyOf.flatMap((branch) => (isUnion(branch) ? branch.anyOf : branch)))] };
}

function withOneType(given: JsonObject, keyword: string): JsonObject {
  if (CONDITIONS.includes(keyword)) return given;
  const node = withoutKeywords(given, 'nullable');
  const borrows = !node.type && BORROWS_TYPE.some((name) => name in node);
  if (borrows && !given.nullable) return node;
  const types = new Set([...(borrows ? [] : typesOf(node)), ...(given.nullable ? ['null'] : [])]);
  const split = (whole: JsonObject): JsonObject[] => [
    ...(borrows ? [whole] : []),
    ...[...types].flatMap((type) => branchesOf(whole, type)),
  ];
  const [only, second] = split(node);
  // No value of the `enum` has the node's type.
  if (!only) return node.enum ? withOneType(withoutKeywords(node, 'enum'), keyword) : node;
  const { description, title, default: usual, ...rest } = node;
  if (!second) return only.description === description ? only : { description, ...only };
  return { ...compact({ description, title, default: usual }), anyOf: split(rest) };
}

/** A reference is refused unless it names an entry of `$defs`, so any other target is copied there. */
function withDefs(root: JsonObject): JsonObject {
  const names = new Map<unknown, string>();
  const pending: [name: string, target: JsonObject][] = [];
  const moved: JsonObject = {};
  function relink(node: JsonObject): JsonObject {
    const target = resolveReference(root, node.$ref);
    if (!target || /^#\/\$defs\/[^/]+$/.test(asString(node.$ref))) return node;
    let name = names.get(node.$ref);
    if (!name) {
      name = `${asString(node.$ref).replace(/.*\/|\W/g, '')}_${names.size}`;
      names.set(node.$ref, name);
      pending.push([name, target]);
    }
    return { ...node, $ref: `#/$defs/${name}` };
  }
  const linked = mapSchema(withoutKeywords(root, 'definitions'), relink);
  for (const [name, target] of pending) moved[name] = mapSchema(target, relink);
  return pending.length ? { ...linked, $defs: { ...asObject(linked.$defs), ...moved } } : linked;
}

/** Kimi answers "not a valid moonshot flavored json schema" to much that is legal JSON Schema. */
export function toMoonshotSchema(given: JsonObject, tool: number): JsonObject {
  let root = withDefs(given);
  // The root needs a `type`, which cannot stand beside `anyOf`.
  if (root.anyOf) root = withoutRootUnion(root, tool);
  if (root.type !== 'object' || !root.properties || root.nullable)
    root = { ...withoutKeywords(root, 'nullable'), type: 'object', properties: root.properties ?? {} };
  return mapSchema(
    mapSchema(root, (node) => pushTypeDown(withPlainChildren(node))),
    (node, keyword) => flattened(withOneType(node, keyword)),
  );
}

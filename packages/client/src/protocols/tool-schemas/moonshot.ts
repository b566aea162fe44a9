import type { JsonObject } from '@hermes/provider-core';
import { mapValues } from '@hermes/provider-core/internal';
import { asObjects, isObject } from '@hermes/provider-core/json';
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
const TYPE_HINTS: [type: string, keywords: string[]][] = [
  ['object', ['properties', 'required', 'additionalProperties', 'patternProperties']],
  ['array', ['items', 'prefixItems', 'minItems', 'maxItems']],
  ['number', ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf']],
  ['string', ['pattern', 'format', 'minLength', 'maxLength']],
];
/** Every node needs a type, so a node that takes any value gets a branch for each. */
const ANY_VALUE = ['string', 'number', 'boolean', 'object', 'array', 'null'].map((type) =>
  type === 'object' ? { type, required: [] } : { type },
);
const ALWAYS_WRITTEN = ['items', 'additionalProperties', '$defs', 'definitions'];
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

function typeOfValues(values: unknown[]): string {
  const [first] = values;
  if (typeof first === 'number') return values.every(Number.isInteger) ? 'integer' : 'number';
  return Array.isArray(first) ? 'array' : typeof first;
}

/** The type that a node states, or that its keywords show. */
function evidentType(node: JsonObject): unknown {
  if (Array.isArray(node.type)) return node.type.find((type) => type !== 'null') ?? 'null';
  if (node.type) return node.type;
  const hinted = TYPE_HINTS.find(([, keywords]) => keywords.some((keyword) => keyword in node))?.[0];
  const listed = Array.isArray(node.enum) ? node.enum : 'const' in node ? [node.const] : undefined;
  const values = listed?.filter((value) => value !== null);
  return values?.length ? typeOfValues(values) : (hinted ?? (listed && 'string'));
}

const borrowsType = (node: JsonObject): boolean => BORROWS_TYPE.some((keyword) => keyword in node);
const takesAnyValue = (node: unknown): boolean => isObject(node) && !borrowsType(node) && !evidentType(node);

function inferType(node: JsonObject): unknown {
  if (!node.type && borrowsType(node)) return undefined;
  return evidentType(node) ?? typeOfValues([node.default ?? '']);
}

/** An `enum` of several types, with a `type` that lists them. */
function withEnumTypes(node: JsonObject): JsonObject {
  if (node.type || !Array.isArray(node.enum)) return node;
  const types = new Set(node.enum.flatMap((value) => (value === null ? [] : typeof value)));
  return types.size > 1 && !types.has('object') ? { ...node, type: [...types] } : node;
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

/** Several types in one `type` are refused, so each becomes a branch. Null is left to `simplified`. */
function splitTypes(node: JsonObject): JsonObject {
  const { type: types, description, ...rest } = node;
  if (!Array.isArray(types) || types.filter((type) => type !== 'null').length < 2) return node;
  const branches = types.flatMap((type): JsonObject[] => {
    if (type === 'null') return [{ type }];
    if (!Array.isArray(rest.enum)) return [{ ...rest, type }];
    const values = rest.enum.filter((value) => typeof value === (type === 'integer' ? 'number' : type));
    return values.length ? [{ ...rest, type, enum: values }] : [];
  });
  return { ...(description !== undefined && { description }), anyOf: branches };
}

/** Branches for the values that `simplified` takes away: null, and an empty string in an `enum`. */
function blankBranches(node: JsonObject): JsonObject[] {
  const choices = [node, ...asObjects(node.anyOf)];
  const lists = (value: unknown): boolean => choices.some((each) => [each.enum].flat().includes(value));
  const hasNull = lists(null) || choices.some(({ type, nullable }) => nullable || [type].flat().includes('null'));
  return [...(lists('') ? [{ type: 'string', maxLength: 0 }] : []), ...(hasNull ? [{ type: 'null' }] : [])];
}

/** The repaired node, with a branch for each blank value that the given one allowed. */
function withBlanks(repaired: JsonObject, given: JsonObject): JsonObject {
  const blanks = blankBranches(given);
  if (!blanks.length || repaired.type === 'null') return repaired;
  const { description, ...rest } = repaired;
  const others = rest.anyOf ? asObjects(rest.anyOf).filter(({ type }) => type !== 'null') : [rest];
  return { ...(description !== undefined && { description }), anyOf: [...others, ...blanks] };
}

function simplified(given: JsonObject): JsonObject {
  let node = withoutNullBranch(given);
  if (node.anyOf) return node;
  node = withPrefixItems(withoutKeywords(node, 'nullable'));
  const type = node.$ref ? node.type : inferType(node);
  if (type !== node.type) node = { ...node, type };
  return type === 'object' ? withRequired(node) : withoutEmptyEnumValues(node);
}

/**
 * An optional property gets its plainest form, since the model can leave it out in place of a blank. Anywhere else a
 * value must be written, so without null the model would have to invent one.
 */
function repairRoot(root: JsonObject): JsonObject {
  const originals = new Map<unknown, JsonObject>();
  const widened = (node: JsonObject, given: JsonObject): JsonObject => {
    const choices = [given, ...asObjects(given.anyOf).map((branch) => originals.get(branch))];
    if (!choices.some(takesAnyValue)) return withBlanks(node, given);
    return { ...(node.description !== undefined && { description: node.description }), anyOf: ANY_VALUE };
  };
  const restored = (node: unknown): unknown => {
    const original = originals.get(node);
    return original && isObject(node) ? widened(node, original) : node;
  };
  return mapSchema(root, (given, keyword) => {
    if (CONDITIONS.includes(keyword)) return given;
    const { properties, required } = given;
    const kept =
      isObject(properties) && Array.isArray(required)
        ? mapValues(properties, (node, name) => (required.includes(name) ? restored(node) : node))
        : properties;
    const node = simplified(kept === properties ? given : { ...given, properties: kept });
    if (node === given) return node;
    originals.set(node, given);
    // A place in a tuple keeps one type.
    if (keyword === 'prefixItems') return withBlanks(node, given);
    return ALWAYS_WRITTEN.includes(keyword) ? widened(node, given) : node;
  });
}

/** Kimi answers "not a valid moonshot flavored json schema" to much that is legal JSON Schema. */
export function toMoonshotSchema(given: JsonObject, tool: number): JsonObject {
  // The root needs a `type`, which cannot stand beside `anyOf`.
  const schema = given.anyOf ? withoutRootUnion(given, tool) : given;
  const root = repairRoot(
    mapSchema(schema, (node) => pushTypeDown(node.anyOf ? node : splitTypes(withEnumTypes(node)))),
  );
  if (root.type === 'object' && root.properties && root.required) return root;
  return { ...root, type: 'object', properties: root.properties ?? {}, required: root.required ?? [] };
}

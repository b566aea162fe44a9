import type { JsonObject } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { asObject, asObjects, asString, isObject } from '@hermes/provider-core/json';
import { withoutKeywords } from '@hermes/provider-core/schema';

const UNIONS = ['oneOf', 'anyOf', 'allOf'];

/** References escape the limits on a request's depth and size, so following them has limits of its own. */
const MAX_DEPTH = 128;
const MAX_NAMES = 1_000_000;

/** One walk over the branches of a tool's schema. */
interface Walk {
  tool: number;
  root: JsonObject;
  /** Each argument's alternative schemas. */
  properties: Map<string, Map<string, unknown>>;
  /** The names that each visited node always requires. */
  seen: Map<JsonObject, Set<unknown>>;
  /** How many required names branches have handed up. */
  names: number;
}

/** The node that a reference inside the schema points at. */
export function resolveReference(root: JsonObject, reference: unknown): JsonObject | undefined {
  if (!asString(reference).startsWith('#/')) return undefined;
  const steps = asString(reference).slice(2).split('/');
  const found = steps.reduce<unknown>(
    (node, step) => asObject(node)[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
  return isObject(found) ? found : undefined;
}

/** Adds a node's properties to the walk, and returns the names that it always requires. */
function collect(node: JsonObject, walk: Walk, depth: number): Set<unknown> {
  const { root, properties, seen } = walk;
  if (depth > MAX_DEPTH || walk.names > MAX_NAMES)
    refuse(`tools[${walk.tool}].function.parameters`, 'has too many references at its root. Make the root one object.');
  const known = seen.get(node);
  if (known) return known;
  const required = new Set(Array.isArray(node.required) ? node.required : []);
  seen.set(node, required);
  for (const [name, schema] of Object.entries(asObject(node.properties))) {
    properties.set(name, (properties.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  const visit = (branches: unknown): Set<unknown>[] =>
    asObjects(branches).map((branch) => {
      const names = collect(branch, walk, depth + 1);
      walk.names += names.size;
      return names;
    });
  for (const names of [...visit(node.allOf), ...visit([resolveReference(root, node.$ref)])])
    for (const name of names) required.add(name);
  for (const [first = [], ...others] of [visit(node.oneOf), visit(node.anyOf)]) {
    for (const name of first) if (others.every((names) => names.has(name))) required.add(name);
  }
  return required;
}

/** Folds a union or reference at the root into one object that keeps every property. Nested unions stay. */
export function withoutRootUnion(root: JsonObject, tool: number): JsonObject {
  if (!UNIONS.some((keyword) => keyword in root) && !resolveReference(root, root.$ref)) return root;
  const walk: Walk = { tool, root, properties: new Map(), seen: new Map(), names: 0 };
  const required = [...collect(root, walk, 0)];
  const properties = [...walk.properties].map(([name, schemas]) => {
    const choices = [...schemas.values()];
    return [name, choices.length > 1 ? { anyOf: choices } : choices[0]];
  });
  const rest = withoutKeywords(root, ...UNIONS, '$ref', 'required');
  return {
    ...rest,
    type: 'object',
    properties: Object.fromEntries(properties),
    ...(required.length > 0 && { required }),
  };
}

/** A schema whose root is one object with `properties`. */
export function objectRoot(schema: JsonObject, tool: number): JsonObject {
  const root = withoutRootUnion(schema, tool);
  return root.type === 'object' && root.properties
    ? root
    : { ...root, type: 'object', properties: root.properties ?? {} };
}

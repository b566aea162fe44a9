import { asObject, asObjects, asString, isObject, type JsonObject, withoutKeywords } from '@hermes/provider-core';

const UNIONS = ['oneOf', 'anyOf', 'allOf'];

/** The arguments that a schema offers: each one's alternative schemas, and the names that are always required. */
interface Offer {
  properties: Map<string, Map<string, unknown>>;
  required: Set<unknown>;
}

function resolve(root: JsonObject, reference: unknown): JsonObject | undefined {
  if (!asString(reference).startsWith('#/')) return undefined;
  const steps = asString(reference).slice(2).split('/');
  const found = steps.reduce<unknown>(
    (node, step) => asObject(node)[step.replaceAll('~1', '/').replaceAll('~0', '~')],
    root,
  );
  return isObject(found) ? found : undefined;
}

/** Adds a node's properties to `properties`, and returns the names that it always requires. */
function collect(
  node: JsonObject,
  root: JsonObject,
  properties: Offer['properties'],
  seen: Map<JsonObject, Offer['required']>,
): Offer['required'] {
  const known = seen.get(node);
  if (known) return known;
  const required = new Set(Array.isArray(node.required) ? node.required : []);
  seen.set(node, required);
  for (const [name, schema] of Object.entries(asObject(node.properties))) {
    properties.set(name, (properties.get(name) ?? new Map()).set(JSON.stringify(schema), schema));
  }
  const visit = (branches: unknown): Offer['required'][] =>
    asObjects(branches).map((branch) => collect(branch, root, properties, seen));
  for (const names of [...visit(node.allOf), ...visit([resolve(root, node.$ref)])])
    for (const name of names) required.add(name);
  for (const [first = [], ...others] of [visit(node.oneOf), visit(node.anyOf)]) {
    for (const name of first) if (others.every((names) => names.has(name))) required.add(name);
  }
  return required;
}

/** Folds a union or reference at the root into one object that keeps every property. Nested unions stay. */
export function withoutRootUnion(root: JsonObject): JsonObject {
  if (!UNIONS.some((keyword) => keyword in root) && !resolve(root, root.$ref)) return root;
  const offered: Offer['properties'] = new Map();
  const required = [...collect(root, root, offered, new Map())];
  const properties = [...offered].map(([name, schemas]) => {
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
export function objectRoot(schema: JsonObject): JsonObject {
  const root = withoutRootUnion(schema);
  return root.type === 'object' && root.properties
    ? root
    : { ...root, type: 'object', properties: root.properties ?? {} };
}

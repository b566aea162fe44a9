import type { JsonObject } from '../json.js';

/** For each schema that will not change, what each rewrite has made of it. */
const rewrites = new WeakMap<JsonObject, WeakMap<object, JsonObject | undefined>>();

/** Says that a schema is the client's own copy, which it sends again unchanged, so that its rewrites may be kept. */
export function markUnchanging(schema: JsonObject): void {
  if (!rewrites.has(schema)) rewrites.set(schema, new WeakMap());
}

export const isUnchanging = (value: object): boolean => rewrites.has(value as JsonObject);

/**
 * `rewrite(schema, index)`, computed only once for a schema that the client sends on call after call. For that to
 * help, `rewrite` must be the same function each time. `index` may only serve an error's message.
 */
export function rewriteOnce<T extends JsonObject | undefined>(
  schema: JsonObject,
  rewrite: (schema: JsonObject, index: number) => T,
  index = 0,
): T {
  const known = rewrites.get(schema);
  if (known?.has(rewrite)) return known.get(rewrite) as T;
  const result = rewrite(schema, index);
  known?.set(rewrite, result);
  if (known && result) markUnchanging(result);
  return result;
}

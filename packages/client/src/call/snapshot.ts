import type { JsonObject } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import { LongInteger } from '@hermes/provider-core/json';

/** Limits on one value, such as a request's tools or one of its messages. Objects and lists each count as a level. */
const MAX_DEPTH = 128;
const MAX_VALUES = 1_000_000;
const LONGEST_PATH = 24;

/** Thrown at a value that cannot be copied. It gathers the path on its way up, so the usual case keeps none. */
class Fault {
  readonly parents: object[] = [];
  readonly keys: (string | number)[] = [];
  constructor(readonly problem: string) {}
}

/** `JSON.stringify` writes these as `{}` or as an object of indexes, which loses their content without a word. */
const OPAQUE = /^\[object (\w*Map|\w*Set|Promise|Blob|File|\w*ArrayBuffer|\w+Array)\]$/;

/** A class's instance as `JSON.stringify` sees it. */
function unwrapped(value: object): unknown {
  const kind = OPAQUE.exec(Object.prototype.toString.call(value))?.[1];
  if ('~standard' in value) throw new Fault('is a schema object, which cannot stand here. Give its JSON Schema.');
  if (kind) throw new Fault(`is a ${kind}, which JSON cannot hold.`);
  return value instanceof String || value instanceof Number || value instanceof Boolean ? value.valueOf() : value;
}

function copy(given: unknown, name: string | number, depth: number, budget: { values: number }): unknown {
  if (--budget.values < 0) throw new Fault(`lies past the limit of ${MAX_VALUES} values.`);
  if (given instanceof LongInteger) return given;
  let value = given;
  if (typeof (value as JsonObject | undefined)?.toJSON === 'function')
    value = (value as { toJSON(key: string): unknown }).toJSON(String(name));
  if (typeof value === 'object' && value !== null && !Array.isArray(value)) {
    if (Object.getPrototypeOf(value) !== Object.prototype) value = unwrapped(value);
  }
  if (typeof value === 'bigint') throw new Fault('is a BigInt, which JSON cannot hold.');
  if (typeof value === 'function' || typeof value === 'symbol') return undefined;
  if (typeof value !== 'object' || value === null) return value;
  if (depth >= MAX_DEPTH) throw new Fault(`is nested deeper than the limit of ${MAX_DEPTH} levels.`);

  let key: string | number = 0;
  try {
    if (Array.isArray(value)) {
      const list: unknown[] = [];
      for (key = 0; key < value.length; key++) list.push(copy(value[key], key, depth + 1, budget) ?? null);
      return list;
    }
    const object: JsonObject = { ...value };
    for (key in object) {
      const item = object[key];
      if (typeof item === 'string') budget.values--;
      else object[key] = copy(item, key, depth + 1, budget);
    }
    return object;
  } catch (error) {
    if (error instanceof Fault) {
      error.parents.unshift(value);
      error.keys.unshift(key);
    }
    throw error;
  }
}

/**
 * A plain copy of what `JSON.stringify` would write for `value` now. Strings are shared, so it costs far less than
 * serialising. What JSON cannot hold is refused, with a path that begins at `name`, or at `name[index]`.
 */
export function snapshot<T>(value: T, name: string, index?: number): T {
  try {
    return copy(value, index ?? name, 0, { values: MAX_VALUES }) as T;
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { parents, keys, problem } = error;
    const loop = parents.findIndex((parent, i) => parents.indexOf(parent) < i);
    const steps = keys
      .slice(0, loop < 0 ? undefined : loop)
      .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`));
    const root = index === undefined ? name : `${name}[${index}]`;
    const path = root + steps.slice(0, LONGEST_PATH).join('') + (steps.length > LONGEST_PATH ? '…' : '');
    return refuse(path, loop < 0 ? problem : 'is circular. In a schema, use $ref.');
  }
}

/** Whether `value` would give the same snapshot as `copy`, an earlier one. */
export function isUnchanged(value: unknown, copy: unknown): boolean {
  if (typeof value !== 'object' || typeof copy !== 'object' || !value || !copy) return Object.is(value, copy);
  if ((value as JsonObject).toJSON !== undefined || Array.isArray(value) !== Array.isArray(copy)) return false;
  if (Array.isArray(copy)) {
    if ((value as unknown[]).length !== copy.length) return false;
    for (let i = 0; i < copy.length; i++) if (!isUnchanged((value as unknown[])[i], copy[i])) return false;
    return true;
  }
  const keys = Object.keys(copy);
  let count = 0;
  for (const key in value) {
    const item = (value as JsonObject)[key];
    const earlier = (copy as JsonObject)[key];
    if (key !== keys[count++] || !(typeof item === 'string' ? item === earlier : isUnchanged(item, earlier)))
      return false;
  }
  // A `Map` or a `Set` has no keys either.
  return count === keys.length && (count > 0 || Object.getPrototypeOf(value) === Object.prototype);
}

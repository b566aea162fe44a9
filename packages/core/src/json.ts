/** A JSON object whose values have not been narrowed yet. */
export type JsonObject = Record<string, unknown>;

/** A value, or a promise of it. */
export type Awaitable<T> = T | Promise<T>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

const EMPTY: JsonObject = Object.freeze({});

/** Narrows wire data to an object. Anything else reads as an empty one. */
export function asObject(value: unknown): JsonObject {
  return isObject(value) ? value : EMPTY;
}

/** Narrows wire data to the objects in a list. */
export function asObjects(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** Narrows wire data to a string. Anything else reads as `''`. */
export function asString(value: unknown): string {
  return typeof value === 'string' ? value : '';
}

export function asNumber(value: unknown): number | undefined {
  return typeof value === 'number' ? value : undefined;
}

/** `JSON.parse` that gives `undefined` for text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** A copy without the keys whose value is `undefined`, or `undefined` when none is left. */
export function compact<T extends object>(object: T): T | undefined {
  let copy: Partial<T> | undefined;
  for (const key in object) {
    if (object[key] === undefined) continue;
    copy ??= {};
    copy[key] = object[key];
  }
  return copy as T | undefined;
}

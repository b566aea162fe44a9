import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { mapValues } from '@hermes/provider-core/internal';
import { adjuster, type Session } from '../../../attempt/attempt.js';
import { checkJson } from '../request/validate.js';

/** Far above what a valid request reaches, and far below the depth that overflows the stack. */
const MAX_DEPTH = 512;

/** Maps every string in a JSON value, keys included, copying only what changes. */
export function mapStrings<T>(value: T, map: (text: string, path: string) => string, path = ''): T {
  if (typeof value === 'string') return map(value, path) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return mapValues(value, (item, key) => mapStrings(item, map, `${path}[${key}]`));
  const mapped = mapValues(value, (item, key) => mapStrings(item, map, path ? `${path}.${key}` : key));
  if (Object.keys(mapped).every((key) => map(key, path) === key)) return mapped;
  return Object.fromEntries(Object.entries(mapped).map(([key, item]) => [map(key, path), item])) as T;
}

/** Whether a value can be serialised as it is: no half characters, no BigInt and no runaway nesting. */
function isSound(value: unknown, depth: number): boolean {
  if (typeof value === 'string') return value.isWellFormed();
  if (typeof value !== 'object' || value === null) return typeof value !== 'bigint';
  if (depth > MAX_DEPTH) return false;
  if (Array.isArray(value)) {
    for (const item of value) if (!isSound(item, depth + 1)) return false;
    return true;
  }
  for (const key in value) if (!key.isWellFormed() || !isSound((value as JsonObject)[key], depth + 1)) return false;
  return true;
}

/** The last pass over a body. Half a character, as `slice` leaves it, makes servers call the whole body invalid. */
export function mendStrings(body: JsonObject, request: ChatRequest, session: Session): JsonObject {
  if (isSound(body, 0)) return body;
  checkJson(request.messages, 'messages');
  checkJson(body, 'body');
  // The paths come from the request, since a protocol gives its body another shape.
  const paths = new Set<string>();
  mapStrings(request, (text, path) => {
    if (!text.isWellFormed()) paths.add(path);
    return text;
  });
  for (const path of paths.size ? paths : ['body'])
    adjuster(session, 'history repair')(path, 'changed', 'half a character is replaced');
  return mapStrings(body, (text) => text.toWellFormed());
}

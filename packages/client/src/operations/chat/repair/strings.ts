import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { mapStrings } from '../../../call/map-strings.js';
import { snapshot } from '../../../call/snapshot.js';
import type { Draft } from '../draft.js';

/** Far above what a valid request reaches, and far below the depth that overflows the stack. */
const MAX_DEPTH = 512;

/** Whether a value can be serialised as it is: no unpaired surrogate, no BigInt and no runaway nesting. */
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

/** Replaces each unpaired surrogate, such as `slice` leaves of an emoji. One makes servers refuse the whole body. */
export function mendStrings(body: JsonObject, request: ChatRequest, draft: Draft): JsonObject {
  if (isSound(body, 0)) return body;
  // This refuses what a hook has added and JSON cannot hold.
  for (const name in body) for (const item of [body[name]].flat()) snapshot(item, `body.${name}`);
  // The paths come from the request, since a protocol gives its body another shape.
  const paths = new Set<string>();
  mapStrings(request, (text, path) => {
    if (!text.isWellFormed()) paths.add(path);
    return text;
  });
  for (const path of paths.size ? paths : ['body'])
    draft.adjuster('history repair')(path, 'changed', 'an unpaired surrogate is replaced');
  return mapStrings(body, (text) => text.toWellFormed());
}

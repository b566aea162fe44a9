import type { ChatRequest, JsonObject } from '@hermes/provider-core';
import { mapStrings } from '../../../call/map-strings.js';
import { snapshot } from '../../../call/snapshot.js';
import type { Draft } from '../draft.js';

/** Replaces each unpaired surrogate, such as `slice` leaves of an emoji. One makes servers refuse the whole body. */
function mendStrings(body: JsonObject, request: ChatRequest, draft: Draft): JsonObject {
  // This refuses what a hook has added and JSON cannot hold.
  for (const name in body) for (const item of [body[name]].flat()) snapshot(item, `body.${name}`);
  const mended = mapStrings(body, (text) => text.toWellFormed());
  if (mended === body) return body;
  // The paths come from the request, since a protocol gives its body another shape.
  const paths = new Set<string>();
  mapStrings(request, (text, path) => {
    if (!text.isWellFormed()) paths.add(path);
    return text;
  });
  for (const path of paths.size ? paths : ['body'])
    draft.adjuster('history repair')(path, 'changed', 'an unpaired surrogate is replaced');
  return mended;
}

/** A body and its encoding. Only one that the encoder finds suspect, or cannot write, is searched for faults. */
export function encodeMended(
  given: JsonObject,
  request: ChatRequest,
  draft: Draft,
): { json: JsonObject; body: string | Uint8Array } {
  const { encode } = draft.attempt.state.transport;
  try {
    const { body, mayHoldSurrogate } = encode(given, !draft.profile.prepareBody);
    if (!mayHoldSurrogate) return { json: given, body };
  } catch {
    // `mendStrings` names the value.
  }
  const json = mendStrings(given, request, draft);
  return { json, body: encode(json).body };
}

import type { JsonObject } from '@hermes/provider-core';
import { asString } from '@hermes/provider-core/json';

const FRAGMENTS = ['text', 'summary', 'signature'];

/** Whether a streamed fragment belongs to an entry. A signature closes its entry, and encrypted ones come whole. */
function continues(entry: JsonObject, fragment: JsonObject): boolean {
  const differs = (key: string): boolean => entry[key] != null && fragment[key] != null && entry[key] !== fragment[key];
  if (differs('type') || differs('index') || differs('id') || entry.data || fragment.data) return false;
  return !(entry.signature && fragment.text);
}

/** Adds a streamed fragment to `entries`. A signature verifies only against the whole text of its own entry. */
export function addFragment(entries: JsonObject[], fragment: JsonObject): void {
  // Entries may interleave, but only with their near neighbours.
  const entry = entries.slice(-8).findLast((other) => other.index === fragment.index || fragment.index == null);
  if (!entry || !continues(entry, fragment)) {
    entries.push({ ...fragment });
    return;
  }
  for (const [key, value] of Object.entries(fragment)) {
    if (!FRAGMENTS.includes(key)) entry[key] ??= value;
    else if (value && !(key === 'signature' && value === entry[key]))
      entry[key] = asString(entry[key]) + asString(value);
  }
}

import type { JsonObject, Protocol } from '@hermes/provider-core';
import { asObject, isObject } from '@hermes/provider-core/json';

/** What makes two entries of a list the same one: a tool's name in any protocol, or else all of it. */
function identity(item: unknown): unknown {
  const { function: called, toolSpec, name } = asObject(item);
  return asObject(called ?? toolSpec).name ?? name ?? JSON.stringify(item);
}

function joinLists(first: unknown[], second: unknown[]): unknown[] {
  const replaced = new Set(second.map(identity));
  return [...first.filter((item) => !replaced.has(identity(item))), ...second];
}

/** An object's own name for a field. Google reads `generation_config` as `generationConfig`, and refuses both at once. */
export function nameIn(object: JsonObject, name: string): string {
  const camel = name.replace(/_(.)/g, (_, letter: string) => letter.toUpperCase());
  return camel in object ? camel : name;
}

/**
 * The value that adds `extra` to a field of the body, or `undefined` if it takes the field's place. An object's own
 * fields are replaced whole, because two ways of saying one thing, such as a thinking level and a budget, draw a 400.
 */
export function addedTo(body: JsonObject, name: string, extra: unknown, protocol: Protocol): unknown {
  const own = body[name];
  if (name !== 'tools' && !protocol.mergedFields?.includes(name)) return undefined;
  if (Array.isArray(own) && Array.isArray(extra)) return joinLists(own, extra);
  if (!isObject(own) || !isObject(extra)) return undefined;
  const merged = { ...own };
  for (const key in extra) {
    const inner = nameIn(own, key);
    merged[inner] = (key === 'tools' && addedTo(own, key, extra[key], protocol)) || extra[key];
  }
  return merged;
}

import type { JsonObject } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { amount } from '../price.js';

/** The value at a dotted path. */
export function at(entry: JsonObject, path: string): unknown {
  return path.split('.').reduce<unknown>((value, key) => asObject(value)[key], entry);
}

/** The first positive whole number at one of `paths`. Sources write 0 or null for a size that they do not know. */
export function sizeAt(entry: JsonObject, ...paths: string[]): number | undefined {
  return paths.map((path) => amount(at(entry, path))).find((size = 0) => Number.isSafeInteger(size) && size > 0);
}

/** The first boolean at one of `paths`. */
export function flagAt(entry: JsonObject, ...paths: string[]): boolean | undefined {
  return paths.map((path) => at(entry, path)).find((flag) => typeof flag === 'boolean');
}

/** Whether the list at `path` holds `item`. A missing or empty list says nothing. */
export function listedAt(entry: JsonObject, path: string, item: string): boolean | undefined {
  const list = at(entry, path);
  return Array.isArray(list) && list.length > 0 ? list.includes(item) : undefined;
}

import { mapValues } from '@hermes/provider-core/internal';

/** Maps every string in a JSON value, keys included, copying only what changes. */
export function mapStrings<T>(value: T, map: (text: string, path: string) => string, path = ''): T {
  if (typeof value === 'string') return map(value, path) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return mapValues(value, (item, key) => mapStrings(item, map, `${path}[${key}]`));
  const mapped = mapValues(value, (item, key) => mapStrings(item, map, path ? `${path}.${key}` : key));
  if (Object.keys(mapped).every((key) => map(key, path) === key)) return mapped;
  return Object.fromEntries(Object.entries(mapped).map(([key, item]) => [map(key, path), item])) as T;
}

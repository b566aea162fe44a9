const CAPACITY = 500;

/** Sets a key in a cache that callers' input fills, emptying it first when it is full. */
export function remember<K, V>(cache: Map<K, V>, key: K, value: V): V {
  if (cache.size >= CAPACITY) cache.clear();
  cache.set(key, value);
  return value;
}

/** Caches a pure function of one string. */
export function memo<V>(compute: (key: string) => V): (key: string) => V {
  const cache = new Map<string, V>();
  return (key) => cache.get(key) ?? remember(cache, key, compute(key));
}

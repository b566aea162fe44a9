/** A map for keys that callers choose, such as model names. When it is full, the entry set longest ago makes room. */
export class BoundedCache<K, V> extends Map<K, V> {
  constructor(private readonly capacity: number = 500) {
    super();
  }

  override set(key: K, value: V): this {
    if (!this.delete(key) && this.size >= this.capacity) this.delete(this.keys().next().value as K);
    return super.set(key, value);
  }

  /** The value for `key`, which is computed and kept if there is none. */
  ensure(key: K, compute: (key: K) => V): V {
    let value = this.get(key);
    if (value === undefined) {
      value = compute(key);
      this.set(key, value);
    }
    return value;
  }
}

/** A bounded cache for each owner, such as an endpoint or a transport. It is freed with its owner. */
export class CacheByOwner<Owner extends object, V> extends WeakMap<Owner, BoundedCache<string, V>> {
  constructor(private readonly capacity?: number) {
    super();
  }

  /** The owner's cache, which is made on first use. */
  of(owner: Owner): BoundedCache<string, V> {
    let cache = this.get(owner);
    if (!cache) {
      cache = new BoundedCache(this.capacity);
      this.set(owner, cache);
    }
    return cache;
  }
}

/** Caches a pure function of one string. */
export function memo<V>(compute: (key: string) => V): (key: string) => V {
  const cache = new BoundedCache<string, V>();
  return (key) => cache.get(key) ?? cache.ensure(key, compute);
}

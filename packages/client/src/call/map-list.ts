/**
 * `list.map(change)`, for the lists that every call makes. V8's own `map` returns another kind of array once its caller
 * has been optimised, and all optimised code that reads the result is then thrown away and compiled again.
 */
export function mapList<T, U>(list: readonly T[], change: (item: T, index: number) => U): U[] {
  const changed: U[] = [];
  for (let i = 0; i < list.length; i++) changed.push(change(list[i] as T, i));
  return changed;
}

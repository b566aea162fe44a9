/** Keeps an object's values out of `console.log` and `JSON.stringify`. Reading them works as usual. */
export function conceal<T extends object>(secrets: T): T {
  const summary = { value: (): string => `[${Object.keys(secrets).length} hidden]`, configurable: true };
  return Object.defineProperties(secrets, { [Symbol.for('nodejs.util.inspect.custom')]: summary, toJSON: summary });
}

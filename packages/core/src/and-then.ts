import type { Awaitable } from './json.js';

/** Whether a value must be waited for. A promise from another realm, as under Jest, is no instance of ours. */
export const isPending = <T>(value: Awaitable<T>): value is Promise<T> =>
  typeof (value as Promise<T> | undefined)?.then === 'function';

/** Like `await`, but a value that is ready costs no promise. Most steps of a call wait only when a hook does. */
export function andThen<T, U>(value: Awaitable<T>, next: (value: T) => Awaitable<U>): Awaitable<U> {
  return isPending(value) ? value.then(next) : next(value);
}

import { Call, type Observers } from './call.js';
import { EventStream, type Stream } from './event-stream.js';
import { Lifetime } from './lifetime.js';
import type { CallOptions } from './options.js';

/** Begins a call, and lets go of the caller's signal when it ends. A fault in `options` rejects, as any other does. */
export async function startCall<T>(
  observers: Observers,
  operation: string,
  options: CallOptions | undefined,
  work: (call: Call) => Promise<T>,
  lifetime: Lifetime = new Lifetime(options?.signal),
): Promise<T> {
  try {
    return await work(new Call(observers, operation, lifetime, options));
  } finally {
    lifetime.release();
  }
}

/** Begins a call whose events the caller reads as they come. */
export function startStream<Event, Result>(
  observers: Observers,
  operation: string,
  options: CallOptions | undefined,
  work: (call: Call, emit: (event: Event) => void) => Promise<Result>,
): Stream<Event, Result> {
  const lifetime = new Lifetime(options?.signal);
  const run = (emit: (event: Event) => void): Promise<Result> =>
    startCall(observers, operation, options, (call) => work(call, emit), lifetime);
  return new EventStream(lifetime, run, options?.forwarded !== undefined);
}

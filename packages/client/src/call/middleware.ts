import type { JsonObject, StreamEvent } from '@hermes/provider-core';

/** One use of one of the client's methods. */
export interface CallInfo {
  /** The method's name, such as `chat`, `stream` or `embed`. Each step of a `run` is a call too. */
  operation: string;
  /** A copy of what the method was given. */
  request: JsonObject;
  /** The same as in this call's attempts and events. */
  id: string;
  /** The `run` of which this call is a step. */
  parentId: string | undefined;
  /** Fires when the caller aborts, or leaves the stream. */
  signal: AbortSignal;
}

/** One HTTP request of a call. Secrets in it are masked. */
export interface AttemptInfo {
  id: string;
  provider: string;
  model: string;
  url: string;
  headers: Record<string, string>;
  /** The body, if it is JSON. */
  body: JsonObject | undefined;
}

/** One execution of a tool in a `run`. */
export interface ToolInfo {
  /** The id of the `run`. */
  id: string;
  toolCallId: string;
  name: string;
  /** What `execute` gets. */
  arguments: unknown;
  /** The tool's own signal. */
  signal: AbortSignal;
}

/**
 * Code that runs around calls. `next` runs the rest, and what a hook returns or throws stands for its outcome.
 * @example
 * const timer: Middleware = {
 *   async call({ operation, request }, next) {
 *     const start = performance.now();
 *     return next(request).finally(() => console.log(operation, performance.now() - start));
 *   },
 * };
 */
export interface Middleware {
  /** May pass on another request, or answer without calling `next`. */
  call?(call: CallInfo, next: (request?: object) => Promise<JsonObject>): Promise<object>;
  attempt?(attempt: AttemptInfo, next: () => Promise<JsonObject>): Promise<object>;
  /** Runs around a tool's `execute`, once its call is valid and approved. */
  tool?(tool: ToolInfo, next: () => Promise<unknown>): Promise<unknown>;
  /** Sees each event of a stream just before the caller does. It is synchronous, and what it throws is ignored. */
  event?(event: StreamEvent, call: CallInfo): void;
}

/** Runs `last` inside a list of hooks. `last` gets the info as the innermost hook passed it on. */
type Chain<Info> = <T>(info: Info, last: (info: Info) => Promise<T>) => Promise<T>;
type Hook<Info> = (info: Info, next: (changed?: Info) => Promise<JsonObject>) => Promise<object> | undefined;

/** A client's middleware, joined. A hook that none of them has is `undefined`, and costs a call nothing. */
export interface Pipeline {
  call: Chain<CallInfo> | undefined;
  attempt: Chain<AttemptInfo> | undefined;
  event: ((event: StreamEvent, call: CallInfo) => void) | undefined;
}

/** Runs an observer, which must not change the outcome of a call. */
export function observe(observer: () => unknown): void {
  try {
    const returned = observer();
    if (returned instanceof Promise) returned.catch(() => {});
  } catch {}
}

function chain<Info>(hooks: Hook<Info>[]): Chain<Info> | undefined {
  if (!hooks.length) return undefined;
  return <T>(first: Info, last: (info: Info) => Promise<T>) => {
    async function run(index: number, info: Info): Promise<unknown> {
      const hook = hooks[index];
      if (!hook) return last(info);
      const result = await hook(info, (changed = info) => run(index + 1, changed) as Promise<JsonObject>);
      if (result === undefined) throw new TypeError('A middleware returned nothing. Return what next() gives.');
      return result;
    }
    return run(0, first) as Promise<T>;
  };
}

export function compose(middleware: readonly Middleware[] = []): Pipeline {
  const having = (hook: keyof Middleware): Middleware[] => middleware.filter((one) => one[hook]);
  const listeners = having('event');
  return {
    call: chain(
      having('call').map(
        (one) => (info, next) =>
          one.call?.(info, (request = info.request) => next({ ...info, request: request as JsonObject })),
      ),
    ),
    attempt: chain(having('attempt').map((one) => (info, next) => one.attempt?.(info, () => next()))),
    event: listeners.length
      ? (event, call) => {
          for (const one of listeners) observe(() => one.event?.(event, call));
        }
      : undefined,
  };
}

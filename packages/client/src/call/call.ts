import { type JsonObject, ProviderError, type StreamEvent, type Usage } from '@hermes/provider-core';
import { checkCallOptions } from './check-options.js';
import type { CallEvent } from './events.js';
import { checkedHeaders } from './headers.js';
import type { Lifetime } from './lifetime.js';
import { type CallInfo, observe, type Pipeline } from './middleware.js';
import type { CallOptions, ClientOptions } from './options.js';

/** Those who watch a client's calls. */
export interface Observers {
  options: Pick<ClientOptions, 'onEvent'>;
  middleware: Pipeline;
}

/** How an operation runs. */
export interface Work<Request, Result> {
  /**
   * Checks a request and copies it, so that the caller's later edits cannot reach the wire. It is synchronous.
   * `isFinal` is false if a middleware will get the copy, and so may edit it.
   */
  accept(request: Request, isFinal: boolean): Request;
  run(request: Request, call: Call): Promise<Result>;
}

/** One use of one of the client's methods, across all its targets and attempts. */
export class Call {
  /** The caller's options, as they were when the call was made. */
  readonly options: CallOptions;
  #id: string | undefined;
  #lastTried = { provider: '', model: '' };

  constructor(
    private readonly observers: Observers,
    readonly operation: string,
    readonly lifetime: Lifetime,
    options: CallOptions | undefined,
    private readonly parent?: Call,
  ) {
    if (options) checkCallOptions(options);
    this.options = options?.headers ? { ...options, headers: checkedHeaders(options.headers) } : { ...options };
  }

  /** It is made on first use, because a call that nobody watches needs none. */
  get id(): string {
    this.#id ??= crypto.randomUUID();
    return this.#id;
  }

  /** A call within this one, such as a step of a `run`. It has the same options and ends when this one is aborted. */
  child(operation: string): Call {
    return new Call(this.observers, operation, this.lifetime, this.options, this);
  }

  /** This call as middleware sees it. */
  describe(request: unknown): CallInfo {
    const { operation, id, lifetime, parent } = this;
    return { operation, request: request as JsonObject, id, parentId: parent?.id, signal: lifetime.signal };
  }

  /** Wraps `emit` so that middleware sees each event first. */
  watched<Event>(emit: (event: Event) => void, request: unknown): (event: Event) => void {
    const watch = this.observers.middleware.event;
    if (!watch) return emit;
    const info = this.describe(request);
    return (event) => {
      watch(event as StreamEvent, info);
      emit(event);
    };
  }

  publish(event: CallEvent): void {
    const { options } = this.observers;
    if (!options.onEvent) return;
    this.#lastTried = { provider: event.provider, model: event.model };
    if (this.parent) this.parent.#lastTried = this.#lastTried;
    observe(() => options.onEvent?.({ ...event, id: this.id }));
  }

  /** Runs an operation inside the client's middleware, and reports its end. */
  perform<Request, Result>(work: Work<Request, Result>, request: Request): Promise<Result> {
    const { options, middleware } = this.observers;
    const start = (): Promise<Result> => {
      const accepted = work.accept(request, !middleware.call);
      if (!middleware.call) return work.run(accepted, this);
      const chain = middleware.call;
      // A middleware may have changed the request, in place too, so it is checked again.
      const last = (info: CallInfo): Promise<Result> => work.run(work.accept(info.request as Request, true), this);
      return this.lifetime.race(() => chain(this.describe(accepted), last), true);
    };
    return options.onEvent ? this.#reported(start) : start();
  }

  async #reported<Result>(start: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    const end = (outcome: 'success' | 'error' | 'abort', more: object): void => {
      const durationMs = performance.now() - began;
      this.publish({ type: 'end', operation: this.operation, ...this.#lastTried, outcome, durationMs, ...more });
    };
    try {
      const result = await start();
      end('success', { usage: (result as { usage?: Usage }).usage });
      return result;
    } catch (error) {
      if (this.lifetime.cancelled) end('abort', {});
      else end('error', error instanceof ProviderError ? { kind: error.kind, usage: error.partial?.usage } : {});
      throw error;
    }
  }
}

import type { Awaitable } from '@hermes/provider-core';
import type { Timeouts } from './options.js';
import { Wait } from './wait.js';

/** The calls that share one signal. They share one listener too, so that there is no warning of a leak. */
class Watchers extends Set<Lifetime> {
  handleEvent(event: Event): void {
    for (const call of this) call.cancel((event.target as AbortSignal).reason);
  }
}

const watchers = new WeakMap<AbortSignal, Watchers>();

/** The timers, cancellation and flow control of one call, across all its attempts. */
export class Lifetime {
  cancelled = false;
  reason: unknown;
  readonly #given: AbortSignal | undefined;
  readonly #interrupts = new Set<(reason: unknown) => void>();
  #controller: AbortController | undefined;
  /** The latest wait, which a stream's reader pauses. */
  #wait: Wait | undefined;
  #paused = false;

  constructor(signal: AbortSignal | null | undefined) {
    if (signal?.aborted) this.cancel(signal.reason);
    // A value that is no signal is refused later, with the call's other options.
    else if (signal?.addEventListener) {
      this.#given = signal;
      const calls = watchers.get(signal) ?? new Watchers();
      if (calls.add(this).size === 1) {
        watchers.set(signal, calls);
        signal.addEventListener('abort', calls);
      }
    }
  }

  /** Fires when the call is cancelled. */
  get signal(): AbortSignal {
    this.#controller ??= new AbortController();
    if (this.cancelled) this.#controller.abort(this.reason);
    return this.#controller.signal;
  }

  cancel(reason: unknown): void {
    if (this.cancelled) return;
    this.cancelled = true;
    this.reason = reason;
    this.#controller?.abort(reason);
    for (const interrupt of this.#interrupts) interrupt(reason);
  }

  /** Stops watching the caller's signal. While one from `AbortSignal.any` has a listener, it is never collected. */
  release(): void {
    const calls = this.#given && watchers.get(this.#given);
    if (calls?.delete(this) && !calls.size) this.#given?.removeEventListener('abort', calls);
  }

  /** Notices an abort that came after `release`. */
  checkSignal(): void {
    if (this.#given?.aborted) this.cancel(this.#given.reason);
  }

  /** Stops or resumes reading from the socket. */
  setPaused(paused: boolean): void {
    if (!paused && !this.#paused) return;
    this.#paused = paused;
    this.#wait?.setPaused(paused);
  }

  /**
   * Runs `work` with no timer, and rejects at once if the call is cancelled meanwhile. With `graceful`, work that
   * notices the cancellation itself has one turn of the event loop to end in its own way.
   */
  race<T>(work: () => Promise<T>, graceful = false): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cancelled) return reject(this.reason);
      const interrupt = graceful ? (reason: unknown) => void setTimeout(reject, 0, reason) : reject;
      this.#interrupts.add(interrupt);
      work()
        .then(resolve, reject)
        .finally(() => this.#interrupts.delete(interrupt));
    });
  }

  sleep(ms: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout>;
    const start = (wake: () => void): void => {
      timer = setTimeout(wake, ms);
    };
    return this.race(() => new Promise<void>(start)).finally(() => clearTimeout(timer));
  }

  /** Runs `work` under both timers. It rejects as soon as one fires or the call is cancelled. */
  bound<T>(timeouts: Timeouts, work: (wait: Wait) => Awaitable<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cancelled) return reject(this.reason);
      const interrupt = (reason: unknown): void => {
        if (wait.over) return;
        wait.end();
        this.#interrupts.delete(interrupt);
        for (const exchange of wait.exchanges) exchange.cancel(reason);
        reject(reason);
      };
      const wait = new Wait(timeouts, this.#paused, interrupt);
      this.#wait = wait;
      this.#interrupts.add(interrupt);
      const succeed = (value: T): void => {
        wait.end();
        this.#interrupts.delete(interrupt);
        resolve(value);
      };
      try {
        Promise.resolve(work(wait)).then(succeed, interrupt);
      } catch (error) {
        interrupt(error);
      }
    });
  }
}

import { ProviderError } from '@hermes/provider-core';
import type { Timeouts } from './options.js';

export const DEFAULT_TIMEOUT_MS = 3_600_000;
const DEFAULT_IDLE_TIMEOUT_MS = 900_000;
/** A longer delay makes `setTimeout` fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

type Timer = ReturnType<typeof setTimeout>;

/** The calls that share one signal. They share one listener too, so that there is no warning of a leak. */
class Watchers extends Set<Lifetime> {
  handleEvent(event: Event): void {
    for (const call of this) call.cancel((event.target as AbortSignal).reason);
  }
}

const watchers = new WeakMap<AbortSignal, Watchers>();

/** One request and its response, as a wait controls them. */
export interface OpenExchange {
  /** Closes the connection, and fails the exchange with `reason`. */
  cancel(reason: unknown): void;
  setPaused(paused: boolean): void;
  /** Ends the exchange with what has arrived, if that is a whole reply. It is asked before a timer fails the wait. */
  salvage(): boolean;
}

/** One bounded wait. It is `over` once it has timed out, been cancelled or settled. */
export interface Wait {
  over: boolean;
  /** What to close if the wait is cut short. A listing may have several open at once. */
  exchanges: OpenExchange[];
  /** Notes that bytes have arrived, which starts or resets the idle timer. */
  touch(): void;
}

/** The timers, cancellation and flow control of one call, across all its attempts. */
export class Lifetime {
  cancelled = false;
  reason: unknown;
  readonly #given: AbortSignal | undefined;
  readonly #interrupts = new Set<(reason: unknown) => void>();
  #controller: AbortController | undefined;
  /** The latest wait and its timer, which a stream's reader pauses. */
  #wait: Wait | undefined;
  #timer: Timer | undefined;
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

  /**
   * Stops or resumes reading from the socket. Silence that we caused is not idleness, and a stream that nobody is
   * reading does not keep the process alive.
   */
  setPaused(paused: boolean): void {
    if (!paused && !this.#paused) return;
    this.#paused = paused;
    const wait = this.#wait;
    if (!wait || wait.over) return;
    wait.touch();
    this.#timer?.[paused ? 'unref' : 'ref']?.();
    wait.exchanges.at(-1)?.setPaused(paused);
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
    let timer: Timer;
    const start = (wake: () => void): void => {
      timer = setTimeout(wake, ms);
    };
    return this.race(() => new Promise<void>(start)).finally(() => clearTimeout(timer));
  }

  /** Runs `work` under both timers. It rejects as soon as one fires or the call is cancelled. */
  bound<T>(timeouts: Timeouts, work: (wait: Wait) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cancelled) return reject(this.reason);
      const totalMs = timeouts.timeoutMs ?? DEFAULT_TIMEOUT_MS;
      const idleMs = timeouts.idleTimeoutMs ?? timeouts.timeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS;
      const deadline = performance.now() + totalMs;
      let heardAt = Infinity;
      let timer: Timer;

      const finish = (): void => {
        wait.over = true;
        clearTimeout(timer);
        this.#interrupts.delete(interrupt);
      };
      const interrupt = (reason: unknown): void => {
        if (wait.over) return;
        finish();
        for (const exchange of wait.exchanges) exchange.cancel(reason);
        reject(reason);
      };
      const expire = (message: string): void => {
        if (wait.exchanges.at(-1)?.salvage()) return;
        interrupt(new ProviderError('timeout', `${message} Raise that option if the model is just slow.`));
      };
      const arm = (ms: number): void => {
        timer = setTimeout(check, Math.min(ms, LONGEST_TIMER_MS));
        this.#timer = this.#paused ? (timer.unref?.() ?? timer) : timer;
      };
      // One timer serves both limits: it wakes at the earliest moment that either could have passed.
      const check = (): void => {
        const now = performance.now();
        const silentMs = this.#paused ? 0 : Math.max(0, now - heardAt);
        if (now >= deadline) expire(`No complete reply within timeoutMs (${totalMs} ms).`);
        else if (silentMs >= idleMs) expire(`The server was silent for idleTimeoutMs (${idleMs} ms).`);
        else arm(Math.min(deadline - now, idleMs - silentMs));
      };
      const wait: Wait = {
        over: false,
        exchanges: [],
        touch: () => {
          heardAt = performance.now();
        },
      };

      arm(Math.min(totalMs, idleMs));
      this.#wait = wait;
      this.#interrupts.add(interrupt);
      work(wait).then((value) => {
        finish();
        resolve(value);
      }, interrupt);
    });
  }
}

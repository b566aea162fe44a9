import { ProviderError } from '@hermes/provider-core';
import type { Connection } from '../transport/types.js';
import type { CallOptions, Timeouts } from './options.js';

const DEFAULT_TIMEOUT_MS = 3_600_000;
const DEFAULT_IDLE_TIMEOUT_MS = 900_000;
/** A longer delay makes `setTimeout` fire at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

// One listener per signal, so that many calls can share a signal without a leak warning.
const watchers = new WeakMap<AbortSignal, Set<Lifetime>>();

function watchersOf(signal: AbortSignal): Set<Lifetime> {
  const known = watchers.get(signal);
  if (known) return known;
  const calls = new Set<Lifetime>();
  watchers.set(signal, calls);
  signal.addEventListener('abort', () => {
    for (const call of calls) call.cancel(signal.reason);
  });
  return calls;
}

/** One bounded wait. It is `over` once it has timed out, been cancelled or settled. */
export interface Wait {
  over: boolean;
  /** The connections to close if the wait is cut short. A listing may have several open at once. */
  connections: Connection[];
  /**
   * Can settle the wait with what has arrived, if that is a whole reply, and is asked before a timer fails it. It is
   * no callback because V8 puts `object.field = () => …` in the old generation, which would keep every call alive.
   */
  response: { salvage(): boolean } | undefined;
  /** Notes that bytes have arrived, which starts or resets the idle timer. */
  touch(): void;
}

/** The timers, cancellation and flow control of one call, across all its attempts. */
export class Lifetime {
  cancelled = false;
  reason: unknown;
  readonly #timeoutMs: number;
  readonly #idleTimeoutMs: number;
  readonly #signal: AbortSignal | undefined;
  #interrupt: ((reason: unknown) => void) | undefined;
  #wait: Wait | undefined;
  #paused = false;

  constructor(call: CallOptions | undefined, client: Timeouts) {
    const timeoutMs = call?.timeoutMs ?? client.timeoutMs;
    this.#timeoutMs = timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#idleTimeoutMs = call?.idleTimeoutMs ?? client.idleTimeoutMs ?? timeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS;
    const signal = call?.signal;
    this.#signal = signal;
    if (signal?.aborted) this.cancel(signal.reason);
    else if (signal) watchersOf(signal).add(this);
  }

  cancel(reason: unknown): void {
    if (this.cancelled) return;
    this.cancelled = true;
    this.reason = reason;
    this.#interrupt?.(reason);
  }

  /** Stops watching the signal. */
  release(): void {
    if (this.#signal) watchers.get(this.#signal)?.delete(this);
  }

  /** Stops or resumes reading from the socket. Silence that we caused is not idleness. */
  setPaused(paused: boolean): void {
    if (!paused && !this.#paused) return;
    this.#paused = paused;
    const wait = this.#wait;
    if (!wait || wait.over) return;
    wait.touch();
    if (paused) wait.connections.at(-1)?.pause();
    else wait.connections.at(-1)?.resume();
  }

  /** Runs `work` with no timer. If the call is cancelled meanwhile, it calls `stop` and rejects at once. */
  race<T>(work: () => Promise<T>, stop: (reason: unknown) => void): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cancelled) return reject(this.reason);
      this.#interrupt = (reason) => {
        stop(reason);
        reject(reason);
      };
      work().then(resolve, reject);
    });
  }

  sleep(ms: number): Promise<void> {
    let timer: ReturnType<typeof setTimeout>;
    const start = (wake: () => void): void => {
      timer = setTimeout(wake, ms);
    };
    return this.race(
      () => new Promise<void>(start),
      () => clearTimeout(timer),
    );
  }

  /** Runs `work` under both timers. It rejects as soon as one fires or the call is cancelled. */
  bound<T>(work: (wait: Wait) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.cancelled) return reject(this.reason);
      const idleMs = this.#idleTimeoutMs;
      const deadline = performance.now() + this.#timeoutMs;
      let heardAt = Infinity;
      let timer: ReturnType<typeof setTimeout>;

      const finish = (): void => {
        wait.over = true;
        clearTimeout(timer);
      };
      const interrupt = (reason: unknown): void => {
        if (wait.over) return;
        finish();
        for (const connection of wait.connections) connection.abort();
        reject(reason);
      };
      const expire = (message: string): void => {
        if (wait.response?.salvage()) return;
        interrupt(new ProviderError('timeout', `${message} Raise that option if the model is just slow.`));
      };
      // One timer serves both limits: it wakes at the earliest moment that either could have passed.
      const check = (): void => {
        const now = performance.now();
        const silentMs = this.#paused ? 0 : Math.max(0, now - heardAt);
        if (now >= deadline) expire(`No complete reply within timeoutMs (${this.#timeoutMs} ms).`);
        else if (silentMs >= idleMs) expire(`The server was silent for idleTimeoutMs (${idleMs} ms).`);
        else timer = setTimeout(check, Math.min(deadline - now, idleMs - silentMs, LONGEST_TIMER_MS));
      };
      const wait: Wait = {
        over: false,
        connections: [],
        response: undefined,
        touch: () => {
          heardAt = performance.now();
        },
      };

      timer = setTimeout(check, Math.min(this.#timeoutMs, idleMs, LONGEST_TIMER_MS));
      this.#wait = wait;
      this.#interrupt = interrupt;
      work(wait).then((value) => {
        finish();
        resolve(value);
      }, interrupt);
    });
  }
}

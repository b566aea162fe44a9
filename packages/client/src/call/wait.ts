import { ProviderError } from '@hermes/provider-core';
import type { Timeouts } from './options.js';

export const DEFAULT_TIMEOUT_MS = 3_600_000;
const DEFAULT_IDLE_TIMEOUT_MS = 900_000;
/** A longer delay makes `setTimeout` fire at once. */
export const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** One request and its response, as a wait controls them. */
export interface OpenExchange {
  /** Closes the connection, and fails the exchange with `reason`. */
  cancel(reason: unknown): void;
  setPaused(paused: boolean): void;
  /** Ends the exchange with what has arrived, if that is a whole reply. It is asked before a timer fails the wait. */
  salvage(): boolean;
}

/** One wait for a server, under a limit on the whole and a limit on silence. */
export class Wait {
  /** Whether it has timed out, been cancelled or settled. */
  over = false;
  /** What to close if the wait is cut short. A listing may have several open at once. */
  readonly exchanges: OpenExchange[] = [];
  readonly #totalMs: number;
  readonly #idleMs: number;
  readonly #deadline: number;
  #heardAt = Infinity;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `fail` is called when a timer runs out. */
  constructor(
    { timeoutMs, idleTimeoutMs }: Timeouts,
    private paused: boolean,
    private readonly fail: (reason: unknown) => void,
  ) {
    this.#totalMs = timeoutMs ?? DEFAULT_TIMEOUT_MS;
    this.#idleMs = idleTimeoutMs ?? timeoutMs ?? DEFAULT_IDLE_TIMEOUT_MS;
    this.#deadline = performance.now() + this.#totalMs;
    this.#arm(Math.min(this.#totalMs, this.#idleMs));
  }

  /** Notes that bytes have arrived, which starts or resets the idle timer. */
  touch(): void {
    this.#heardAt = performance.now();
  }

  /** Silence that we caused is not idleness, and a stream that nobody is reading does not keep the process alive. */
  setPaused(paused: boolean): void {
    if (this.over) return;
    this.paused = paused;
    this.touch();
    this.#timer?.[paused ? 'unref' : 'ref']?.();
    this.exchanges.at(-1)?.setPaused(paused);
  }

  end(): void {
    this.over = true;
    clearTimeout(this.#timer);
  }

  #arm(ms: number): void {
    this.#timer = setTimeout(() => this.#check(), Math.min(ms, LONGEST_TIMER_MS));
    if (this.paused) this.#timer.unref?.();
  }

  /** One timer serves both limits: it wakes at the earliest moment that either could have passed. */
  #check(): void {
    const now = performance.now();
    const silentMs = this.paused ? 0 : Math.max(0, now - this.#heardAt);
    if (now >= this.#deadline) this.#expire(`No complete reply within timeoutMs (${this.#totalMs} ms).`);
    else if (silentMs >= this.#idleMs) this.#expire(`The server was silent for idleTimeoutMs (${this.#idleMs} ms).`);
    else this.#arm(Math.min(this.#deadline - now, this.#idleMs - silentMs));
  }

  #expire(message: string): void {
    if (this.exchanges.at(-1)?.salvage()) return;
    this.fail(new ProviderError('timeout', `${message} Raise that option if the model is just slow.`));
  }
}

import { Refusal } from '@hermes/provider-dialects';

/** A body up to this size is not counted, so that ordinary calls never wait behind large ones. */
export const SMALL_BODY_BYTES: number = 64 * 1024;
const LONGEST_WAIT_MS = 30_000;

interface Waiter {
  bytes: number;
  admit(): void;
}

/** Bounds the total size of the request bodies in memory. One that does not fit waits, unread, in its socket. */
export class BodyMemory {
  used = 0;
  readonly #waiting = new Set<Waiter>();

  constructor(readonly capacity: number) {}

  /** It gives a promise only if there is no room now. That rejects with 503 after a long wait. */
  take(bytes: number, signal: AbortSignal): Promise<void> | undefined {
    if (this.used + bytes > this.capacity) return this.#wait(bytes, signal);
    this.used += bytes;
    return undefined;
  }

  release(bytes: number): void {
    this.used -= bytes;
    for (const waiter of this.#waiting) if (this.used + waiter.bytes <= this.capacity) waiter.admit();
  }

  #wait(bytes: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      const leave = (): void => {
        this.#waiting.delete(waiter);
        clearTimeout(timer);
        signal.removeEventListener('abort', giveUp);
      };
      const giveUp = (): void => {
        leave();
        const message = 'The gateway is busy with other large requests. Try again shortly.';
        reject(new Refusal(503, 'gateway_busy', message, undefined, { 'retry-after': '5' }));
      };
      const waiter: Waiter = {
        bytes,
        admit: () => {
          leave();
          this.used += bytes;
          resolve();
        },
      };
      const timer = setTimeout(giveUp, LONGEST_WAIT_MS);
      signal.addEventListener('abort', giveUp);
      this.#waiting.add(waiter);
    });
  }
}

/** The part of that memory which one request holds. */
export class Room {
  #taken = 0;

  constructor(private readonly memory: BodyMemory) {}

  /** It gives a promise only if the body has to wait. */
  make(bytes: number, signal: AbortSignal): Promise<void> | undefined {
    if (bytes <= SMALL_BODY_BYTES) return undefined;
    const waiting = this.memory.take(bytes, signal);
    if (!waiting) this.#taken = bytes;
    return waiting?.then(() => {
      this.#taken = bytes;
    });
  }

  /** Gives back all that a body of this size does not need. */
  shrinkTo(bytes: number): void {
    const spare = this.#taken - (bytes > SMALL_BODY_BYTES ? bytes : 0);
    if (spare <= 0) return;
    this.#taken -= spare;
    this.memory.release(spare);
  }
}

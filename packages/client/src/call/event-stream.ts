import type { Awaitable, StreamEvent } from '@hermes/provider-core';
import type { Lifetime } from './lifetime.js';

/** With this many characters unread, the socket is paused. Each event counts as `EVENT_COST` more. */
const HIGH_WATER = 262_144;
const EVENT_COST = 1024;
/** A stream that nobody has begun to read may hold more, so that a usual reply ends and frees its connection. */
const UNREAD_HIGH_WATER = 64 * HIGH_WATER;
/** Where deltas may be joined, that begins when the consumer is this many events behind. */
const JOIN_FROM = 16;
const DONE: IteratorReturnResult<undefined> = { value: undefined, done: true };

type Wake<Event> = (next: Awaitable<IteratorResult<Event>>) => void;

/** Events as they arrive, and the result that they add up to. */
export interface Stream<Event, Result> extends AsyncIterable<Event> {
  /** The whole reply. It works without iterating, and rejects if the loop was left early. */
  result(): Promise<Result>;
}

/** One delta with the text of two, if the second continues the first. */
function joined(first: StreamEvent, second: StreamEvent): StreamEvent | undefined {
  if (first.type === 'text' || first.type === 'reasoning')
    return second.type === first.type ? { type: first.type, text: first.text + second.text } : undefined;
  if (first.type !== 'tool_call_delta' || second.type !== first.type) return undefined;
  const sameCall = first.index === second.index && first.id === second.id && first.name === second.name;
  // An empty delta announces its call.
  return sameCall && first.delta ? { ...second, delta: first.delta + second.delta } : undefined;
}

/** Hands events from the socket to one consumer, with one async hop between them. */
export class EventStream<Result, Event = StreamEvent> implements Stream<Event, Result>, AsyncIterator<Event> {
  #queue: Event[] = [];
  #head = 0;
  #unread = 0;
  /** Who waits for the next event. Only a consumer that asks again without waiting is ever `#behind` it. */
  #waiting: Wake<Event> | undefined;
  #behind: Wake<Event>[] | undefined;
  #settled = false;
  #closed = false;
  #highWater = UNREAD_HIGH_WATER;
  readonly #lifetime: Lifetime;
  readonly #result: Promise<Result>;

  /** With `joins`, deltas that pile up become one, which spares a gateway writing each of them. */
  constructor(
    lifetime: Lifetime,
    run: (emit: (event: Event) => void) => Promise<Result>,
    private readonly joins = false,
  ) {
    this.#lifetime = lifetime;
    this.#result = run((event) => this.#push(event));
    const settle = (): void => {
      this.#settled = true;
      while (this.#waiting) this.#wake(this.next());
    };
    this.#result.then(settle, settle);
  }

  #push(value: Event): void {
    if (this.#lifetime.cancelled) return;
    if (this.#waiting) this.#wake({ value, done: false });
    else this.#hold(value);
  }

  #wake(next: Awaitable<IteratorResult<Event>>): void {
    this.#waiting?.(next);
    this.#waiting = this.#behind?.shift();
  }

  #wait(wake: Wake<Event>): void {
    if (this.#waiting) {
      this.#behind ??= [];
      this.#behind.push(wake);
    } else this.#waiting = wake;
  }

  #hold(value: Event): void {
    const queue = this.#queue;
    const last = queue.length - 1;
    const both =
      this.joins && last - this.#head >= JOIN_FROM && joined(queue[last] as StreamEvent, value as StreamEvent);
    if (both) queue[last] = both as Event;
    else queue.push(value);
    const { text, delta } = value as { text?: string; delta?: string };
    this.#unread += (both ? 0 : EVENT_COST) + (text ?? delta ?? '').length;
    if (this.#unread < this.#highWater) return;
    this.#unread = 0;
    this.#lifetime.setPaused(true);
  }

  next(): Promise<IteratorResult<Event>> {
    const lifetime = this.#lifetime;
    if (this.#head < this.#queue.length) {
      // The whole reply may have arrived while a slow loop still has most of it to read.
      if (this.#settled) lifetime.checkSignal();
      if (!lifetime.cancelled) return Promise.resolve({ value: this.#queue[this.#head++] as Event, done: false });
    }
    if (this.#closed) return Promise.resolve(DONE);
    if (this.#settled || lifetime.cancelled) {
      this.#closed = true;
      return lifetime.cancelled ? Promise.reject(lifetime.reason) : this.#result.then(() => DONE);
    }
    if (this.#head) {
      this.#queue = [];
      this.#head = 0;
      this.#unread = 0;
    }
    const next = new Promise<IteratorResult<Event>>((wake) => this.#wait(wake));
    lifetime.setPaused(false);
    return next;
  }

  /** Leaving the loop closes the connection. */
  return(): Promise<IteratorResult<Event>> {
    this.#closed = true;
    this.#queue = [];
    if (!this.#settled)
      this.#lifetime.cancel(new DOMException('The stream was closed before it finished.', 'AbortError'));
    return Promise.resolve(DONE);
  }

  result(): Promise<Result> {
    this.#highWater = Infinity;
    this.#lifetime.setPaused(false);
    return this.#result;
  }

  [Symbol.asyncIterator](): AsyncIterator<Event> {
    if (this.#highWater === UNREAD_HIGH_WATER) this.#highWater = HIGH_WATER;
    return this;
  }
}

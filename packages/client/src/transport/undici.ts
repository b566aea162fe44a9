import { type Env, ProviderError } from '@hermes/provider-core';
import type { Dispatcher } from 'undici';
import { type Lease, leaseFrom, type Peer, type Pool } from './connections.js';
import { decompress } from './decompress.js';
import { proxyFor } from './proxy.js';
import type { Connection, Receiver, ResponseHeaders, Send } from './types.js';

/** The longest that connecting may take: the lookup, TCP, a proxy's tunnel and TLS. */
const CONNECT_TIMEOUT_MS = 10_000;
/** A socket that the server had already closed fails within one round trip, plus this much. */
const STALE_WITHIN_MS = 50;
const LONGEST_ROUND_TRIP_MS = 250;

class Handler implements Dispatcher.DispatchHandler {
  #controller: Dispatcher.DispatchController | undefined;
  #done = false;
  #answered = false;
  #startedAt = performance.now();
  readonly #connectTimer: ReturnType<typeof setTimeout> | undefined;
  /** What the caller holds. Decompression puts itself in between. */
  flow: Connection = this;

  constructor(
    readonly lease: Lease,
    private receiver: Receiver,
    private readonly resend: () => void,
    origin: string,
  ) {
    if (lease.state !== 'new') return;
    this.#connectTimer = setTimeout(() => {
      this.abort();
      const message = `Could not connect to ${new URL(origin).host} within ${CONNECT_TIMEOUT_MS / 1000} s.`;
      receiver.onError(new ProviderError('timeout', message, { code: 'UND_ERR_CONNECT_TIMEOUT' }));
    }, CONNECT_TIMEOUT_MS);
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
    if (this.#connectTimer) {
      clearTimeout(this.#connectTimer);
      this.lease.connectMs = performance.now() - this.#startedAt;
    }
    if (this.#done) controller.abort(new Error('aborted'));
  }

  onResponseStart(_: unknown, status: number, headers: ResponseHeaders): void {
    const { receiver } = this;
    this.#answered = true;
    const inflating = headers['content-encoding'] && decompress(String(headers['content-encoding']), receiver, this);
    if (inflating) this.flow = this.receiver = inflating;
    receiver.onResponse(status, headers);
  }

  onResponseData(_: unknown, chunk: Uint8Array): void {
    this.receiver.onData(chunk);
  }

  onResponseEnd(): void {
    if (this.#done) return;
    this.#done = true;
    this.lease.release();
    this.receiver.onEnd();
  }

  onResponseError(_: unknown, error: Error): void {
    if (this.#done) return;
    this.#done = true;
    clearTimeout(this.#connectTimer);
    if (this.#answered) this.lease.discard();
    else this.lease.discardAll();
    if (this.#wasStale()) this.resend();
    else this.receiver.onError(error);
  }

  /** Whether the server had closed this idle connection before the request reached it, so that it did no work. */
  #wasStale(): boolean {
    if (this.lease.state !== 'reused' || this.#answered) return false;
    const roundTripMs = Math.min(this.lease.connectMs / 2, LONGEST_ROUND_TRIP_MS);
    return !this.#controller || performance.now() - this.#startedAt < STALE_WITHIN_MS + roundTripMs;
  }

  abort(): void {
    if (this.#done) return;
    this.#done = true;
    clearTimeout(this.#connectTimer);
    this.#controller?.abort(new Error('aborted'));
    this.lease.discard();
  }

  pause(): void {
    if (this.#done) return;
    this.#controller?.pause();
    this.lease.keepProcessAlive(false);
  }

  resume(): void {
    if (this.#done || !this.#controller?.paused) return;
    this.lease.keepProcessAlive(true);
    this.#controller.resume();
  }
}

function borrowed(dispatcher: Dispatcher): Pool {
  const lease: Lease = {
    dispatcher,
    state: 'borrowed',
    connectMs: 0,
    keepProcessAlive() {},
    release() {},
    discard() {},
    discardAll() {},
  };
  return () => lease;
}

/** Sends to one origin through an undici dispatch handler, which costs a seventh of `fetch` on a small call. */
export function undiciSender(peer: Peer, env: Env, dispatcher?: object): Send {
  const { origin } = peer;
  const pool = dispatcher ? borrowed(dispatcher as Dispatcher) : leaseFrom(peer, proxyFor(origin, env));
  return ({ url, method, headers, body, once }, receiver) => {
    const path = url.slice(origin.length);
    let handler: Handler;
    (function dispatch(): void {
      handler = new Handler(pool(once), receiver, dispatch, origin);
      // A timeout of 0 turns undici's own 300 s timers off, so that only ours apply.
      handler.lease.dispatcher.dispatch(
        { origin, path, method, headers, body, headersTimeout: 0, bodyTimeout: 0 },
        handler,
      );
    })();
    return {
      abort: () => handler.flow.abort(),
      pause: () => handler.flow.pause(),
      resume: () => handler.flow.resume(),
    };
  };
}

import type { Env } from '@hermes/provider-core';
import type { Dispatcher } from 'undici';
import { type Lease, leaseFrom, type Pool } from './connections.js';
import { decompress } from './decompress.js';
import { proxyFor } from './proxy.js';
import type { Connection, Receiver, ResponseHeaders, Send } from './types.js';

class Handler implements Dispatcher.DispatchHandler {
  #controller: Dispatcher.DispatchController | undefined;
  #done = false;
  #answered = false;
  /** What the caller holds. Decompression puts itself in between. */
  flow: Connection = this;

  constructor(
    readonly lease: Lease,
    private receiver: Receiver,
    private readonly resend: () => void,
  ) {}

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller;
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
    if (this.#answered) this.lease.discard();
    else this.lease.discardAll();
    // The server closed an idle connection as we wrote to it, which says nothing about the request.
    if (this.lease.reused && !this.#answered) this.resend();
    else this.receiver.onError(error);
  }

  abort(): void {
    if (this.#done) return;
    this.#done = true;
    this.#controller?.abort(new Error('aborted'));
    this.lease.discard();
  }

  pause(): void {
    if (!this.#done) this.#controller?.pause();
  }

  resume(): void {
    if (!this.#done) this.#controller?.resume();
  }
}

function borrowed(dispatcher: Dispatcher): Pool {
  const lease: Lease = { dispatcher, reused: false, release() {}, discard() {}, discardAll() {} };
  return () => lease;
}

/** Sends to one origin through an undici dispatch handler, which costs a seventh of `fetch` on a small call. */
export function undiciSender(origin: string, env: Env, dispatcher?: object): Send {
  const pool = dispatcher ? borrowed(dispatcher as Dispatcher) : leaseFrom(origin, proxyFor(origin, env));
  return ({ url, method, headers, body }, receiver) => {
    const path = url.slice(origin.length);
    let handler: Handler;
    (function dispatch(): void {
      handler = new Handler(pool(), receiver, dispatch);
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

import type { Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { type Exchange, type MakeRoom, type ResponseHeaders, STALL_MS } from './exchange.js';

const utf8 = new TextEncoder();

/** A request that came through Hono, on any runtime. */
export class HonoExchange implements Exchange {
  readonly method: string;
  readonly query: string;
  readonly signal: AbortSignal;
  readonly #context: Context;
  readonly #respond: (response: Response) => void;
  readonly #caller = new AbortController();
  #stream: ReadableStreamDefaultController<Uint8Array> | undefined;
  #caughtUp: (() => void) | undefined;

  constructor(
    context: Context,
    readonly path: string,
    respond: (response: Response) => void,
  ) {
    const { method, url, signal } = context.req.raw;
    this.method = method;
    this.query = new URL(url).search.slice(1);
    this.signal = this.#caller.signal;
    this.#context = context;
    this.#respond = respond;
    if (signal.aborted) this.#hangUp();
    else signal.addEventListener('abort', () => this.#hangUp());
  }

  readonly header = (name: string): string | undefined => this.#context.req.header(name);

  #hangUp(): void {
    this.#caller.abort();
    this.#caughtUp?.();
  }

  async read(limit: number, makeRoom: MakeRoom): Promise<Uint8Array | undefined> {
    const context = this.#context;
    const declared = Number(this.header('content-length') ?? limit);
    if (declared <= limit) await makeRoom(declared);
    let bytes: Uint8Array | undefined;
    await bodyLimit({ maxSize: limit, onError: () => new Response() })(context, async () => {
      bytes = new Uint8Array(await context.req.arrayBuffer());
    });
    // Hono trusts a declared length, which a runtime that unzips bodies leaves too small.
    return bytes && bytes.length <= limit ? bytes : undefined;
  }

  decode(bytes: Uint8Array): string {
    return new TextDecoder().decode(bytes);
  }

  send(status: number, headers: ResponseHeaders, body: string | Uint8Array): void {
    this.#respond(new Response(body.length ? (body as string | Uint8Array<ArrayBuffer>) : null, { status, headers }));
  }

  open(headers: ResponseHeaders): void {
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.#stream = controller;
      },
      pull: () => this.#caughtUp?.(),
      cancel: () => this.#hangUp(),
    });
    this.#respond(new Response(body, { headers }));
  }

  write(text: string): Promise<void> | undefined {
    const stream = this.#stream;
    if (!stream || this.signal.aborted) return undefined;
    stream.enqueue(utf8.encode(text));
    if ((stream.desiredSize ?? 0) > 0) return undefined;
    return new Promise((resolve) => {
      const stalled = setTimeout(() => {
        stream.error(new Error('The caller stopped reading.'));
        this.#hangUp();
      }, STALL_MS);
      this.#caughtUp = () => {
        clearTimeout(stalled);
        resolve();
      };
    });
  }

  end(text: string): void {
    if (this.signal.aborted) return;
    this.#caughtUp?.();
    this.#stream?.enqueue(utf8.encode(text));
    this.#stream?.close();
  }

  defer(task: () => void): void {
    setTimeout(task, 0);
  }
}

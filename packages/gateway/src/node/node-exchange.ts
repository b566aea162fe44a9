import type { IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { SMALL_BODY_BYTES } from '../http/body-memory.js';
import { type Exchange, type MakeRoom, type ResponseHeaders, STALL_MS } from '../http/exchange.js';
import { decode, encoded } from './utf8.js';

/** In HTTP/1.1 a caller hangs up by closing the connection, so its requests can share one signal, which is slow to make. */
const signals = new WeakMap<Socket, AbortSignal>();

function signalOf(socket: Socket): AbortSignal {
  const known = signals.get(socket);
  if (known) return known;
  const caller = new AbortController();
  socket.once('close', () => caller.abort());
  signals.set(socket, caller.signal);
  return caller.signal;
}

/** A request that came from `node:http`. No web Request or Response is made for it. */
export class NodeExchange implements Exchange {
  readonly method: string;
  readonly path: string;
  readonly query: string;
  readonly signal: AbortSignal;
  readonly #request: IncomingMessage;
  readonly #response: ServerResponse;
  #stallMs: number | undefined;

  constructor(request: IncomingMessage, response: ServerResponse) {
    const { url = '/', method = 'GET' } = request;
    const mark = url.indexOf('?');
    const path = mark < 0 ? url : url.slice(0, mark);
    this.method = method;
    this.path = path.endsWith('/') ? path.slice(0, -1) : path;
    this.query = mark < 0 ? '' : url.slice(mark + 1);
    this.signal = signalOf(request.socket);
    this.#request = request;
    this.#response = response;
  }

  readonly header = (name: string): string | undefined => this.#request.headers[name] as string | undefined;

  /** From now on, cuts the connection if the caller keeps us waiting, to send or to read, for this long. */
  cutIfStalled(ms: number): void {
    const [request, response] = [this.#request, this.#response];
    if (this.#stallMs === undefined) {
      response.on('timeout', () => {
        if (response.writableLength > 0 || (request.readableFlowing && !request.complete)) response.destroy();
      });
    }
    this.#stallMs = Math.min(ms, this.#stallMs ?? ms);
    response.setTimeout(this.#stallMs);
  }

  async read(limit: number, makeRoom: MakeRoom): Promise<Uint8Array | undefined> {
    const request = this.#request;
    const declared = Number(request.headers['content-length']);
    if (declared > limit) return undefined;
    if (declared > SMALL_BODY_BYTES) {
      await makeRoom(declared);
      this.cutIfStalled(STALL_MS);
    }
    return new Promise((resolve, reject) => {
      let chunks: Buffer[] = [];
      let size = 0;
      let mayGrow = Number.isNaN(declared);
      const stop = (): void => {
        chunks = [];
        // What is left is thrown away as it comes, so that the caller gets to read the refusal.
        request.off('data', add).off('end', done).resume();
      };
      const done = (): void => {
        resolve(chunks.length === 1 ? chunks[0] : Buffer.concat(chunks, size));
        chunks = [];
      };
      const add = (chunk: Buffer): void => {
        size += chunk.length;
        chunks.push(chunk);
        if (size > limit) {
          stop();
          resolve(undefined);
        } else if (mayGrow && size > SMALL_BODY_BYTES) {
          mayGrow = false;
          request.off('end', done).pause();
          Promise.resolve(makeRoom(limit)).then(proceed, (error) => {
            stop();
            reject(error);
          });
        }
      };
      const proceed = (): void => {
        this.cutIfStalled(STALL_MS);
        if (request.readableEnded) done();
        else if (request.destroyed) reject(request.errored);
        else request.on('end', done).resume();
      };
      if (request.destroyed) reject(request.errored);
      request.on('data', add).on('end', done);
      request.on('error', (error) => {
        // While the body waits for room, that wait reports the hang-up, so that no room is given after the end.
        if (request.readableFlowing !== false) reject(error);
      });
    });
  }

  decode(bytes: Uint8Array): string {
    return decode(bytes);
  }

  send(status: number, headers: ResponseHeaders, body: string | Uint8Array): void {
    if (status !== 204) headers['content-length'] = String(Buffer.byteLength(body));
    this.#response.writeHead(status, headers);
    this.end(body);
  }

  open(headers: ResponseHeaders): void {
    this.#response.writeHead(200, headers);
  }

  write(text: string): Promise<void> | undefined {
    const response = this.#response;
    if (response.write(encoded(text)) || this.signal.aborted) return undefined;
    if (this.#stallMs === undefined) this.cutIfStalled(STALL_MS);
    return new Promise((resolve) => {
      const wake = (): void => {
        response.off('drain', wake);
        this.signal.removeEventListener('abort', wake);
        resolve();
      };
      response.on('drain', wake);
      this.signal.addEventListener('abort', wake);
    });
  }

  end(body: string | Uint8Array): void {
    this.#response.end(body);
    if (this.#response.writableLength > 0) this.cutIfStalled(STALL_MS);
  }

  defer(task: () => void): void {
    process.nextTick(task);
  }
}

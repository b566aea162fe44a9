import { type HttpRequest, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject, asString } from '@hermes/provider-core/json';
import type { OpenExchange, Wait } from '../call/wait.js';
import type { BodyReader, Connection, Receiver, ResponseHeaders, Send } from './types.js';

export const MAX_REDIRECTS = 5;
/** How long a server may keep a response open after its end marker before the socket is closed. */
const LINGER_MS = 250;

export type OpenBody<T> = (status: number, headers: ResponseHeaders) => BodyReader<T>;

function networkError(error: unknown, url: string): ProviderError {
  if (error instanceof ProviderError) return error;
  const cause = asObject(error).cause ?? error;
  const code = asString(asObject(cause).code) || undefined;
  const words = messageOf(cause) || code;
  if (/^UND_ERR_\w+_TIMEOUT$/.test(code ?? '')) {
    const message = `${words}: a timer of the fetch or dispatcher that you gave ran out. Raise it, or leave that option out.`;
    return new ProviderError('timeout', message, { code });
  }
  // A certificate that fails verification fails again, and so does a header that cannot be sent.
  const retryable = !/CERT|SELF_SIGNED|UNABLE_TO_VERIFY|INVALID_ARG/.test(code ?? '');
  return new ProviderError('network', `The connection to ${new URL(url).host} failed: ${words}`, { code, retryable });
}

/** The request to send after a redirect. Credentials never follow one to another origin. */
function redirected(request: HttpRequest, status: number, location: string, hops: number): HttpRequest {
  const next = URL.canParse(location, request.url) ? new URL(location, request.url) : undefined;
  const keepsBody = status >= 307 || request.method === 'GET';
  if (next?.origin === new URL(request.url).origin && keepsBody && hops < MAX_REDIRECTS) {
    return { ...request, url: next.origin + next.pathname + next.search };
  }
  const where = next ? next.origin + next.pathname : 'an invalid URL';
  const message = `Refused a redirect to ${where}. If you trust that address, set it as the base URL.`;
  throw new ProviderError('invalid_response', message, { status, retryable: false });
}

class Exchange<T> implements Receiver, OpenExchange {
  connection: Connection | undefined;
  #reader: BodyReader<T> | undefined;
  #settled = false;
  #succeeded = false;
  #linger: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly url: string,
    readonly wait: Wait,
    readonly open: (status: number, headers: ResponseHeaders) => BodyReader<T> | undefined,
    readonly resolve: (value: T) => void,
    readonly reject: (error: unknown) => void,
  ) {}

  onResponse(status: number, headers: ResponseHeaders): void {
    if (status < 200 || this.#settled) return;
    this.wait.touch();
    this.#succeeded = status < 300;
    try {
      this.#reader = this.open(status, headers);
      if (!this.#reader) this.#close();
    } catch (error) {
      this.#fail(error);
    }
  }

  onData(chunk: Uint8Array): void {
    if (this.#settled || this.wait.over) return;
    this.wait.touch();
    try {
      if (!this.#reader?.write(chunk)) return;
      this.#settle(this.#reader);
      // Reading on to the end of the response lets the socket be used again.
      this.connection?.resume();
      this.#linger = setTimeout(() => this.#close(), LINGER_MS);
    } catch (error) {
      this.#fail(error);
    }
  }

  onEnd(): void {
    clearTimeout(this.#linger);
    if (this.#settled || this.wait.over) return;
    try {
      // A browser's `fetch` gives status 0 for a redirect that it was told not to follow.
      if (!this.#reader) throw networkError('no response, or a redirect', this.url);
      this.#settle(this.#reader);
    } catch (error) {
      this.reject(error);
    }
  }

  onError(error: unknown): void {
    if (this.#settled || this.#reader?.sufficient?.()) this.onEnd();
    else this.#fail(networkError(error, this.url));
  }

  /** A server may give its finish reason and then neither an end marker nor the end of the response. */
  salvage(): boolean {
    if (this.#settled || !this.#succeeded || !this.#reader?.sufficient?.()) return false;
    this.onEnd();
    this.#close();
    return true;
  }

  cancel(reason: unknown): void {
    this.#fail(reason);
  }

  setPaused(paused: boolean): void {
    if (!this.#settled) this.connection?.[paused ? 'pause' : 'resume']();
  }

  #settle(reader: BodyReader<T>): void {
    this.#settled = true;
    this.resolve(reader.end());
  }

  #close(): void {
    this.#settled = true;
    this.connection?.abort();
  }

  #fail(error: unknown): void {
    this.#close();
    this.reject(error);
  }
}

/** Sends a request and reads its response, following redirects within the origin, or none if `hops` is `manual`. */
export function exchange<T>(
  send: Send,
  request: HttpRequest,
  wait: Wait,
  open: OpenBody<T>,
  hops: number | 'manual' = 0,
): Promise<T> {
  return new Promise((resolve, reject) => {
    if (wait.over) return reject(new ProviderError('timeout', 'The call ended before its request was sent.'));
    const route = (status: number, headers: ResponseHeaders): BodyReader<T> | undefined => {
      if (status < 300 || status > 399 || !headers.location || hops === 'manual') return open(status, headers);
      resolve(exchange(send, redirected(request, status, String(headers.location), hops), wait, open, hops + 1));
      return undefined;
    };
    const receiver = new Exchange(request.url, wait, route, resolve, reject);
    receiver.connection = send(request, receiver);
    wait.exchanges.push(receiver);
  });
}

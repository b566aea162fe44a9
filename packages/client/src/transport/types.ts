import type { HttpRequest, JsonObject } from '@hermes/provider-core';

/** Response headers, by lower-case name. */
export type ResponseHeaders = Record<string, string | string[] | undefined>;

/** Receives one response. None of its methods throws. */
export interface Receiver {
  onResponse(status: number, headers: ResponseHeaders): void;
  onData(chunk: Uint8Array): void;
  onEnd(): void;
  onError(error: unknown): void;
}

export interface Connection {
  /** Closes the socket. */
  abort(): void;
  pause(): void;
  resume(): void;
}

/** Sends one request. It follows no redirect and runs no timer. */
export type Send = (request: HttpRequest, receiver: Receiver) => Connection;

/** How a transport wants its body: as text or as bytes. */
export interface Pieces<Piece> {
  from(text: string): Piece;
  /** A piece without its first character, which is a comma. */
  withoutComma(piece: Piece): Piece;
  join(pieces: Piece[]): Piece;
}

/** A function like `dns.lookup`. Node's own type is left out, since a worker's compiler lacks it. */
export type Lookup = (host: string, options: never, callback: never) => void;

interface EncodedBody {
  body: string | Uint8Array;
  /** False if the body surely holds no unpaired surrogate. */
  mayHoldSurrogate: boolean;
}

export interface Transport {
  /** `trusts` says that no hook has held the body, so the client's own copies of schemas in it are as they were. */
  encode(body: JsonObject, trusts?: boolean): EncodedBody;
  /** `ca` holds certificate authorities to trust at this origin, in PEM form. `lookup` resolves its name. */
  sender(origin: string, ca?: string, lookup?: Lookup): Send;
  /** Whether the runtime's own `fetch` sends. It takes no `lookup`. */
  isRuntimeFetch?: boolean;
}

/** Turns a response body into a value. Its methods may throw. */
export interface BodyReader<T> {
  /** Returns true once it needs no more. */
  write(chunk: Uint8Array): boolean;
  end(): T;
  /** Whether what has arrived stands even if the connection now breaks. */
  sufficient?(): boolean;
}

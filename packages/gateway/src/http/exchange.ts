import type { RequestHead } from '@hermes/provider-dialects';

export type ResponseHeaders = Record<string, string>;

/** A caller who neither sends nor reads for this long is cut off. */
export const STALL_MS = 60_000;

/** Makes room in memory for a body of this size. It gives a promise only if the body has to wait. */
export type MakeRoom = (bytes: number) => Promise<void> | undefined;

/** One request and the means to answer it, whichever HTTP server it came from. */
export interface Exchange extends RequestHead {
  method: string;
  /** Aborts when the caller hangs up or is cut off. */
  signal: AbortSignal;
  /** The whole body, or `undefined` if it is over `limit`. It calls `makeRoom` before it holds a large one. */
  read(limit: number, makeRoom: MakeRoom): Promise<Uint8Array | undefined>;
  /** Decodes UTF-8, without any byte-order mark. */
  decode(bytes: Uint8Array): string;
  /** Sends a whole response. It may edit `headers`. */
  send(status: number, headers: ResponseHeaders, body: string | Uint8Array): void;
  /** Begins a streamed response with status 200. */
  open(headers: ResponseHeaders): void;
  /** If the caller is behind, it gives a promise that resolves when they have caught up or gone. */
  write(text: string): Promise<void> | undefined;
  end(text: string): void;
  /** Runs `task` once the work that is ready now has been done. */
  defer(task: () => void): void;
}

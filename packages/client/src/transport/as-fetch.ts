import type { HttpRequest } from '@hermes/provider-core';
import { Lifetime } from '../call/lifetime.js';
import type { Timeouts } from '../call/options.js';
import { exchange } from './exchange.js';
import { LIMITS, overLimit } from './limits.js';
import type { BodyReader, ResponseHeaders, Transport } from './types.js';
import { USER_AGENT } from './user-agent.js';

export const FETCH_TIMEOUT_MS = 60_000;

/** The arguments of `fetch`, as the transport takes them. */
export async function toHttpRequest(
  ...[input, init]: Parameters<typeof fetch>
): Promise<{ origin: string; http: HttpRequest; signal: AbortSignal }> {
  const request = new Request(input, init);
  const { origin, pathname, search } = new URL(request.url);
  const headers = { 'user-agent': USER_AGENT, ...Object.fromEntries(request.headers) };
  const given = init?.body;
  const body =
    typeof given === 'string' ? given : request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
  const http = { url: origin + pathname + search, method: request.method, headers, body };
  return { origin, http, signal: init?.signal ?? request.signal };
}

export function toResponse(body: Blob | ReadableStream | null, status: number, headers: ResponseHeaders): Response {
  return new Response(body, { status, headers: Object.entries(headers).map(([name, value]) => [name, String(value)]) });
}

function readResponse(status: number, headers: ResponseHeaders): BodyReader<Response> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  return {
    write(chunk) {
      bytes += chunk.length;
      if (bytes > LIMITS.body) throw overLimit('body');
      chunks.push(chunk);
      return false;
    },
    end: () => toResponse(bytes ? new Blob(chunks) : null, status, headers),
  };
}

/**
 * A buffering `fetch` on the client's transport. It outlives the call that it serves, because cutting a token
 * refresh short would lose a refresh token that works once.
 */
export async function fetchThrough(
  transport: Pick<Transport, 'sender'>,
  { timeoutMs = FETCH_TIMEOUT_MS, idleTimeoutMs }: Timeouts,
  ...[input, init]: Parameters<typeof fetch>
): Promise<Response> {
  const { origin, http, signal } = await toHttpRequest(input, init);
  const lifetime = new Lifetime(signal);
  try {
    return await lifetime.bound({ timeoutMs, idleTimeoutMs }, async (wait) =>
      exchange(transport.sender(origin), http, wait, readResponse),
    );
  } finally {
    lifetime.release();
  }
}

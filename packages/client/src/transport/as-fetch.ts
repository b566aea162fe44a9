import { Lifetime } from '../call/lifetime.js';
import type { Timeouts } from '../call/options.js';
import { exchange } from './exchange.js';
import { LIMITS, overLimit } from './limits.js';
import type { BodyReader, ResponseHeaders, Transport } from './types.js';
import { USER_AGENT } from './user-agent.js';

const DEFAULT_TIMEOUT_MS = 60_000;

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
    end: () =>
      new Response(bytes ? new Blob(chunks) : null, {
        status,
        headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
      }),
  };
}

/**
 * A buffering `fetch` on the client's transport. It outlives the call that it serves, because cutting a token
 * refresh short would lose a refresh token that works once.
 */
export async function fetchThrough(
  transport: Pick<Transport, 'sender'>,
  { timeoutMs = DEFAULT_TIMEOUT_MS, idleTimeoutMs }: Timeouts,
  ...[input, init]: Parameters<typeof fetch>
): Promise<Response> {
  const request = new Request(input, init);
  const { origin, pathname, search } = new URL(request.url);
  const headers = { 'user-agent': USER_AGENT, ...Object.fromEntries(request.headers) };
  const given = init?.body;
  const body =
    typeof given === 'string' ? given : request.body ? new Uint8Array(await request.arrayBuffer()) : undefined;
  const http = { url: origin + pathname + search, method: request.method, headers, body };
  const lifetime = new Lifetime(init?.signal ?? request.signal);
  try {
    return await lifetime.bound({ timeoutMs, idleTimeoutMs }, async (wait) =>
      exchange(transport.sender(origin), http, wait, readResponse),
    );
  } finally {
    lifetime.release();
  }
}

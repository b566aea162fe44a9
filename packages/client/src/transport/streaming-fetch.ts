import { Lifetime } from '../call/lifetime.js';
import type { Timeouts } from '../call/options.js';
import { FETCH_TIMEOUT_MS, toHttpRequest, toResponse } from './as-fetch.js';
import { exchange } from './exchange.js';
import { LIMITS, overLimit } from './limits.js';
import type { BodyReader, ResponseHeaders, Transport } from './types.js';

/** With this many bytes unread, the socket is paused. */
const HIGH_WATER = 262_144;
const HAS_NO_BODY = [204, 205, 304];

/** A `fetch` on the client's transport that gives each part of a body as it arrives. */
export async function streamingFetch(
  transport: Pick<Transport, 'sender'>,
  { timeoutMs, idleTimeoutMs }: Timeouts,
  ...[input, init]: Parameters<typeof fetch>
): Promise<Response> {
  const { origin, http, signal } = await toHttpRequest(input, init);
  const lifetime = new Lifetime(signal);
  // A caller with a signal, such as another client, decides for itself how long a slow model may take.
  const timeouts = { timeoutMs: timeoutMs ?? (init?.signal ? Infinity : FETCH_TIMEOUT_MS), idleTimeoutMs };
  let body: ReadableStreamDefaultController<Uint8Array>;
  const stream = new ReadableStream<Uint8Array>(
    {
      start(controller) {
        body = controller;
      },
      pull: () => lifetime.setPaused(false),
      cancel: (reason) => lifetime.cancel(reason),
    },
    new ByteLengthQueuingStrategy({ highWaterMark: HIGH_WATER }),
  );

  return new Promise((resolve, reject) => {
    function open(status: number, headers: ResponseHeaders): BodyReader<void> {
      const limit = /event-?stream|ndjson/.test(String(headers['content-type'])) ? 'stream' : 'body';
      let bytes = 0;
      resolve(toResponse(HAS_NO_BODY.includes(status) ? null : stream, status, headers));
      return {
        write(chunk) {
          bytes += chunk.length;
          if (bytes > LIMITS[limit]) throw overLimit(limit);
          if (chunk.length) body.enqueue(chunk);
          if ((body.desiredSize ?? 0) <= 0) lifetime.setPaused(true);
          return false;
        },
        end: () => body.close(),
      };
    }
    lifetime
      .bound(timeouts, async (wait) => exchange(transport.sender(origin), http, wait, open))
      .catch((error: unknown) => {
        reject(error);
        body.error(error);
      })
      .finally(() => lifetime.release());
  });
}

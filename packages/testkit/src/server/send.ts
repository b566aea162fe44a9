import type { ServerResponse } from 'node:http';
import type { Writable } from 'node:stream';
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { constants, createGzip } from 'node:zlib';
import type { Chunk } from '../dialects/dialect.js';
import type { Plan } from './plan.js';
import type { RecordedRequest } from './recorded-request.js';
import type { ReplyOptions } from './reply.js';

/** A reset discards what the peer has not read yet, so the bytes before it get this long to arrive. */
const RESET_DELAY_MS = 20;

function* writesOf({ chunks, forever }: Plan, size: number | undefined): Generator<Chunk> {
  if (size) {
    const bytes = Buffer.concat(chunks.map((chunk) => Buffer.from(chunk)));
    for (let start = 0; start < bytes.length; start += size) yield bytes.subarray(start, start + size);
  } else yield* chunks;
  while (forever) yield forever;
}

/** Writes a reply at its scripted pace. It follows the client's backpressure, and stops when the client leaves. */
export async function send(
  plan: Plan,
  reply: ReplyOptions,
  request: RecordedRequest,
  response: ServerResponse,
): Promise<void> {
  const { fault, delayMs, intervalMs, chunkBytes, gzip, redirect } = reply;
  const pause = (ms: number): Promise<void> => sleep(ms, undefined, { ref: false });
  const cutShort = fault === 'stall' || fault === 'reset';
  if (delayMs) await pause(delayMs);

  if (!cutShort || reply.at !== 'request') {
    response.setHeader('content-type', plan.type);
    if (gzip) response.setHeader('content-encoding', 'gzip');
    if (redirect) response.setHeader('location', redirect);
    response.writeHead(plan.status, reply.headers).flushHeaders();

    const out: Writable = gzip ? createGzip({ flush: constants.Z_SYNC_FLUSH }) : response;
    if (gzip) out.pipe(response);
    let wake = (): void => {};
    out.on('drain', () => wake());
    response.on('close', () => wake());
    for (const chunk of writesOf(plan, chunkBytes)) {
      if (intervalMs && request.bytesSent > 0) await pause(intervalMs);
      if (response.destroyed) return;
      request.bytesSent += Buffer.byteLength(chunk);
      if (!out.write(chunk)) await new Promise<void>((resolve) => (wake = resolve));
      if (chunkBytes || plan.forever) await nextTurn();
    }
    if (!cutShort) return void out.end();
    await pause(RESET_DELAY_MS);
  }
  if (fault === 'reset' && !response.destroyed) response.socket?.resetAndDestroy();
}

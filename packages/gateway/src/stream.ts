import type { ChatStream } from '@hermes/provider-client';
import type { Call } from '@hermes/provider-dialects';
import { reported } from './errors.js';

/** Events that have already arrived share one write, up to this many characters. */
const BATCH = 32_768;
const NOT_YET = Promise.resolve(undefined);
const HEADERS = {
  'cache-control': 'no-cache, no-transform',
  'x-accel-buffering': 'no',
};
const utf8 = new TextEncoder();

/**
 * Answers with server-sent events. It waits for the first one, so that an error before it is thrown and keeps its
 * status. After that it reads only as fast as the caller does.
 */
export async function streamResponse(reply: ChatStream, call: Call, signal: AbortSignal): Promise<Response> {
  const events = reply[Symbol.asyncIterator]();
  let next = events.next();
  await next;

  const writer = call.writer();
  let text = writer.start();
  let cancelled = false;

  /** Adds to `text` whatever has arrived, waiting only while it has nothing. It tells whether the reply is over. */
  async function gather(): Promise<boolean> {
    try {
      while (text.length < BATCH) {
        const step = await (text ? Promise.race([next, NOT_YET]) : next);
        if (!step) break;
        if (step.done || step.value.type === 'finish') {
          text += writer.end(await reply.result());
          return true;
        }
        text += writer.event(step.value);
        next = events.next();
      }
      // The caller may never come back for it.
      next.catch(() => {});
      return false;
    } catch (error) {
      if (!cancelled && !signal.aborted) text += writer.error(reported(error));
      return true;
    }
  }

  const body = new ReadableStream<Uint8Array>({
    async pull(controller): Promise<void> {
      const over = await gather();
      if (cancelled) return;
      controller.enqueue(utf8.encode(text));
      text = '';
      if (over) controller.close();
    },
    async cancel(): Promise<void> {
      cancelled = true;
      await events.return?.();
    },
  });
  return new Response(body, { headers: { ...HEADERS, 'content-type': writer.contentType } });
}

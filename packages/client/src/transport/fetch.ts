import type { HttpRequest } from '@hermes/provider-core';
import { BoundedCache, messageOf } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import type { Send } from './types.js';

type Ask = (request: HttpRequest, signal: AbortSignal) => Promise<Response>;

/**
 * Makes a function that asks without following a redirect. Node's `fetch` copies each request and its body, which takes
 * a quarter of its time, unless it may treat a redirect as an error. It may at a URL that has answered directly before.
 */
function createAsker(fetcher: typeof fetch | undefined): Ask {
  const direct = globalThis.process?.versions?.undici ? new BoundedCache<string, true>() : undefined;
  return async ({ url, method, headers, body, once }, signal) => {
    // `timeout: false` turns off Bun's own five-minute timer.
    const init = { method, headers, body, signal, redirect: 'manual', timeout: false } as const;
    if (!once && direct?.has(url)) {
      try {
        return await (fetcher ?? fetch)(url, { ...init, redirect: 'error', window: null });
      } catch (error) {
        direct.delete(url);
        if (messageOf(asObject(error).cause) !== 'unexpected redirect') throw error;
      }
    }
    const response = await (fetcher ?? fetch)(url, init);
    if (response.ok) direct?.set(url, true);
    return response;
  };
}

/** Sends through a `fetch` function. Default: whichever is the global one at the time. */
export function fetchSender(fetcher?: typeof fetch): Send {
  const ask = createAsker(fetcher);
  return (request, receiver) => {
    const controller = new AbortController();
    let reader: ReadableStreamDefaultReader<Uint8Array> | undefined;
    let paused: Promise<void> | undefined;
    let wake: (() => void) | undefined;

    // A `fetch` that wraps or mocks the real one may ignore the signal.
    const cancelBody = (): unknown => reader?.cancel().catch(() => {});
    const resume = (): void => {
      paused = undefined;
      wake?.();
    };

    async function pump(): Promise<void> {
      const response = await ask(request, controller.signal);
      reader = response.body?.getReader();
      if (controller.signal.aborted) return void cancelBody();
      receiver.onResponse(response.status, Object.fromEntries(response.headers));
      while (reader) {
        if (paused) await paused;
        const { done, value } = await reader.read();
        if (done) break;
        receiver.onData(value);
      }
      receiver.onEnd();
    }
    pump().catch((error) => receiver.onError(error));

    return {
      abort() {
        controller.abort();
        cancelBody();
        resume();
      },
      pause() {
        paused ??= new Promise((resolve) => {
          wake = resolve;
        });
      },
      resume,
    };
  };
}

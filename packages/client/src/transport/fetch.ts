import type { Send } from './types.js';

/** Sends through a `fetch` function. Default: whichever is the global one at the time. */
export function fetchSender(fetcher?: typeof fetch): Send {
  return ({ url, method, headers, body }, receiver) => {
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
      // `timeout: false` turns off Bun's own five-minute timer.
      const init = { method, headers, body, signal: controller.signal, redirect: 'manual', timeout: false } as const;
      const response = await (fetcher ?? fetch)(url, init);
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

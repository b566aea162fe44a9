import { createEncoder } from './encode.js';
import type { Send, Transport } from './types.js';

/** A `fetch` that logs or mocks expects its body as a string. */
const encode = createEncoder<string>({
  from: (text) => text,
  rest: (text) => text.slice(1),
  join: (all) => all.join(''),
});

/** Sends through a `fetch` function. */
export function fetchTransport(fetcher: typeof fetch): Transport {
  const send: Send = ({ url, method, headers, body }, receiver) => {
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
      const response = await fetcher(url, init);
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
  return { encode, sender: () => send };
}

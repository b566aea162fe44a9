import { createEncoder } from './encode.js';
import type { Send, Transport } from './types.js';

/** A `fetch` that logs or mocks expects its body as a string. */
const encodeAsText = createEncoder<string>({
  from: (text) => text,
  withoutComma: (text) => text.slice(1),
  join: (all) => all.join(''),
});

/** The runtime's own `fetch` is spared joining and encoding a long text. */
const encodeAsBytes = createEncoder<Uint8Array>({
  from: (text) => new TextEncoder().encode(text),
  withoutComma: (bytes) => bytes.subarray(1),
  join(all) {
    const joined = new Uint8Array(all.reduce((length, bytes) => length + bytes.length, 0));
    let at = 0;
    for (const bytes of all) {
      joined.set(bytes, at);
      at += bytes.length;
    }
    return joined;
  },
});

/** Sends through a `fetch` function. Default: whichever is the global one at the time. */
export function fetchTransport(fetcher?: typeof fetch): Transport {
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
  return { encode: fetcher && fetcher !== globalThis.fetch ? encodeAsText : encodeAsBytes, sender: () => send };
}

// The least that a client can do: no retries, timeouts, abort, backpressure, checks or conversion of messages.
import { finished, readAnthropic, readOpenai, toAnthropic } from './shapes.mjs';

// `getBuiltinModule` and `require` skip the ESM wrappers, which cost start-up time.
const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);
const { StringDecoder } = require('node:string_decoder');
const Pool = require('undici/lib/dispatcher/pool.js');

const DIALECTS = {
  openai: {
    path: '/v1/chat/completions',
    auth: (key) => ({ authorization: `Bearer ${key}` }),
    prepare: (request) => request,
    textOf: (reply) => reply.choices[0].message.content,
    read: readOpenai,
  },
  anthropic: {
    path: '/v1/messages',
    auth: (key) => ({ 'x-api-key': key, 'anthropic-version': '2023-06-01' }),
    prepare: toAnthropic,
    textOf: (reply) => reply.content[0].text,
    read: readAnthropic,
  },
};

/** Takes bytes, and calls `onData` for each `data:` line. */
function lineReader(onData) {
  const utf8 = new StringDecoder();
  let rest = '';
  return (bytes) => {
    const text = rest + utf8.write(bytes);
    let start = 0;
    for (let end = text.indexOf('\n'); end !== -1; end = text.indexOf('\n', start)) {
      if (text.startsWith('data: ', start)) onData(text.slice(start + 6, end));
      start = end + 1;
    }
    rest = text.slice(start);
  };
}

/** One asynchronous hop for each event, as any iterator has. */
class Queue {
  items = [];
  head = 0;
  wake = undefined;

  put(result) {
    if (this.wake) this.wake(result);
    else this.items.push(result);
    this.wake = undefined;
  }

  next() {
    if (this.head < this.items.length) return Promise.resolve(this.items[this.head++]);
    this.items.length = 0;
    this.head = 0;
    return new Promise((resolve) => {
      this.wake = resolve;
    });
  }

  [Symbol.asyncIterator]() {
    return this;
  }
}

/** `encode` turns a request into a body. */
export function floor(encode, { dialect, model, baseUrl, apiKey }) {
  if (!DIALECTS[dialect]) return undefined;
  const { path, auth, prepare, textOf, read } = DIALECTS[dialect];
  const headers = { 'content-type': 'application/json', ...auth(apiKey) };
  const pool = new Pool(baseUrl);
  const send = (request, onBytes) =>
    new Promise((resolve, reject) => {
      pool.dispatch(
        { path, method: 'POST', headers, body: encode({ model, max_tokens: 4096, ...request }) },
        {
          onRequestStart() {},
          onResponseStart: (_, status) => status === 200 || reject(new Error(`HTTP ${status}`)),
          onResponseData: (_, bytes) => onBytes(bytes),
          onResponseEnd: () => resolve(),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
  return {
    prepare,
    async chat(input) {
      const parts = [];
      await send(input, (bytes) => parts.push(bytes));
      return { text: textOf(JSON.parse(Buffer.concat(parts).toString())), toolCalls: [] };
    },
    async stream(input, onText) {
      const queue = new Queue();
      const calls = [];
      const feed = lineReader(
        (data) => data === '[DONE]' || queue.put({ value: read(JSON.parse(data), calls), done: false }),
      );
      const sent = send({ stream: true, ...input }, feed);
      const end = () => queue.put({ value: undefined, done: true });
      sent.then(end, end);
      for await (const text of queue) if (text) onText(text);
      await sent;
      return finished(calls);
    },
  };
}

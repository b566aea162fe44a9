// OpenAI's embeddings endpoint, with its limit on a batch and a wait of 100 ms. Arguments: port and dimensions.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

const [port, dimensions] = process.argv.slice(2).map(Number);
const vector = Float32Array.from({ length: dimensions }, (_, i) => Math.cos(i) / 32);
const ENCODED = {
  base64: JSON.stringify(Buffer.from(vector.buffer).toString('base64')),
  float: JSON.stringify([...vector].map((value) => Number(value.toPrecision(8)))),
};
/** Replies are made once, so that the mock takes little of the machine. */
const replies = new Map();

function replyTo(count, format) {
  const items = () =>
    Array.from(
      { length: count },
      (_, index) => `{"object":"embedding","index":${index},"embedding":${ENCODED[format]}}`,
    );
  const usage = `{"prompt_tokens":${count},"total_tokens":${count}}`;
  const key = `${count} ${format}`;
  if (!replies.has(key)) replies.set(key, Buffer.from(`{"object":"list","data":[${items()}],"usage":${usage}}`));
  return replies.get(key);
}

createServer(async (request, response) => {
  if (request.method === 'GET') return response.end();
  const { input, encoding_format = 'float' } = await json(request);
  await sleep(100);
  const isTaken = input.length <= 2048;
  response.writeHead(isTaken ? 200 : 400, { 'content-type': 'application/json' });
  response.end(isTaken ? replyTo(input.length, encoding_format) : '{"error":{"message":"Too many inputs."}}');
}).listen(port, '127.0.0.1');

// Answers one workload in one dialect on loopback, from bytes that are rendered beforehand.
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { isWhole, largeObject, tokens, toolArguments } from '../lib/data.mjs';
import { stretched } from '../lib/recorded.mjs';
import { delayedPort } from './latency.mjs';

/** Bulk replies go out in pieces the size of a TLS record, which cut events anywhere. */
const SLICE = 16 * 1024;

const { workload, dialect, tls } = JSON.parse(process.argv[2]);
const { toolBytes, deltas: count, everyMs, holdAfter, objectFields, recording, chunks } = workload.reply;
const { PATH, STREAM_TYPE = 'text/event-stream; charset=utf-8', render } = await import(`./dialects/${dialect}.mjs`);

const deltas = toolBytes ? JSON.stringify(toolArguments(toolBytes)).match(/.{1,20}/g) : tokens(count);
const rendered = recording
  ? { ...stretched(recording, chunks), json: {} }
  : render(objectFields ? [JSON.stringify(largeObject(objectFields))] : deltas, Boolean(toolBytes));
const events = rendered.events.map((event) => Buffer.from(event));
const whole = Buffer.concat(events);
const json = Buffer.from(JSON.stringify(rendered.json));

const held = [];
let streams = 0;

function pace(response, index) {
  if (response.destroyed) return;
  if (index === events.length - 1) return response.end(events[index]);
  response.write(events[index]);
  setTimeout(pace, everyMs, response, index + 1);
}

function stream(response) {
  response.writeHead(200, { 'content-type': STREAM_TYPE, 'cache-control': 'no-cache' });
  if (holdAfter) {
    response.write(Buffer.concat(events.slice(0, holdAfter)));
    held.push(() => response.end(Buffer.concat(events.slice(holdAfter))));
  } else if (everyMs) {
    // Spread the streams over the interval.
    setTimeout(pace, streams++ % everyMs, response, 0);
  } else {
    for (let start = 0; start < whole.length; start += SLICE) response.write(whole.subarray(start, start + SLICE));
    response.end();
  }
}

function respond(path, body, response) {
  const send = (status, bytes) =>
    response.writeHead(status, { 'content-type': 'application/json', 'content-length': bytes.length }).end(bytes);
  const refuse = (status, message) => send(status, Buffer.from(JSON.stringify({ error: { message } })));
  if (!PATH.test(path)) return refuse(404, `${path} is not a path of the ${dialect} dialect`);
  if (!isWhole(body, workload.request ?? {})) return refuse(400, `the ${body.length}-byte request is not whole`);
  if (path.includes('stream') || body.includes('"stream":true')) return stream(response);
  send(200, json);
}

const options = {
  noDelay: true,
  // Vendors' servers send no Keep-Alive header, and nor does Node's with 0 here.
  keepAliveTimeout: workload.idleMs ? 0 : 120_000,
  ...(tls && { key: readFileSync(tls.key), cert: readFileSync(tls.cert) }),
};
const server = (tls ? https : http).createServer(options, (request, response) => {
  const parts = [];
  request.on('data', (part) => parts.push(part));
  request.on('end', () => respond(request.url.split('?')[0], Buffer.concat(parts), response));
});
server.listen({ host: '127.0.0.1', port: 0, backlog: 4096 }, async () => {
  const { port } = server.address();
  const reached = workload.roundTripMs ? await delayedPort(port, workload.roundTripMs) : port;
  process.send(`${tls ? 'https' : 'http'}://127.0.0.1:${reached}`);
});
process.on('message', () => {
  for (const finish of held.splice(0)) finish();
});
process.on('disconnect', () => process.exit());

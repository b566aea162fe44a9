import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { Awaitable, JsonObject } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject, asString, parseJson } from '@hermes/provider-core/json';
import { anthropicMessages, chatCompletions, gemini, responses } from '../dialects/built-in.js';
import type { Dialect } from '../dialects/dialect.js';
import { ollama } from '../dialects/ollama.js';
import { planReply } from './plan.js';
import type { RecordedRequest } from './recorded-request.js';
import type { Reply, ReplyOptions } from './reply.js';
import { send } from './send.js';
import { type SideOptions, sideEndpoint } from './side-endpoints.js';

export interface ServerOptions extends SideOptions {
  /** Sees every request first, listings and other operations included. What it returns takes nothing from the script. */
  intercept?(request: RecordedRequest): Awaitable<string | ReplyOptions | undefined>;
  /** More wire protocols, tried before the built-in ones. */
  dialects?: readonly Dialect[];
}

export interface ScriptedServer extends AsyncDisposable {
  /** The base URL to give a client: `http://127.0.0.1:<port>/v1`. */
  url: string;
  /** The same without a path. The server answers under any prefix. */
  origin: string;
  /** Every request so far, in order of arrival. */
  requests: RecordedRequest[];
  /** How many connections are open, idle ones included. */
  readonly openSockets: number;
  /** Stops listening and drops every connection. */
  close(): Promise<void>;
}

const BUILT_IN = [chatCompletions, anthropicMessages, responses, gemini, ollama];

/** The fields of a multipart body. A name that ends in `[]` holds a list. */
async function formFields(bytes: Uint8Array, { headers }: IncomingMessage): Promise<JsonObject | undefined> {
  const type = headers['content-type'];
  if (!type?.startsWith('multipart/form-data')) return undefined;
  const form = await new Response(bytes, { headers: { 'content-type': type } }).formData();
  return Object.fromEntries([...form].map(([name, value]) => [name, name.endsWith('[]') ? form.getAll(name) : value]));
}

/** The protocol of a request that is not a chat. */
function dialectByHeaders({ headers, url = '' }: IncomingMessage): Dialect {
  if (headers['anthropic-version']) return anthropicMessages;
  return headers['x-goog-api-key'] || /\/v1beta\/models|embedContent/i.test(url) ? gemini : chatCompletions;
}

/**
 * Starts an LLM server on loopback that answers each request with the next reply, in the protocol that the
 * request's path asks for. The last reply repeats.
 * @example
 * const server = await startServer([{ status: 503 }, 'Hello!']);
 * const client = createClient({ provider: 'custom', baseUrl: server.url });
 */
export async function startServer(
  script: Reply | readonly Reply[] = 'Hello from the scripted server.',
  options: ServerOptions = {},
): Promise<ScriptedServer> {
  const replies: Reply[] = [script].flat();
  const dialects = [...(options.dialects ?? []), ...BUILT_IN];
  const requests: RecordedRequest[] = [];
  const sockets = new Map<Socket, number>();
  const stale = new WeakSet<Socket>();
  let connections = 0;
  let serial = 0;
  let position = 0;

  async function choose(request: RecordedRequest): Promise<string | ReplyOptions> {
    const intercepted = await options.intercept?.(request);
    if (intercepted !== undefined) return intercepted;
    const side = sideEndpoint(request, options);
    if (side) return side;
    const reply = replies[Math.min(position++, replies.length - 1)];
    if (reply === undefined) throw new Error('it has no replies');
    return typeof reply === 'function' ? reply(request) : reply;
  }

  async function answer(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { socket, url = '/', method = 'GET' } = incoming;
    if (stale.has(socket)) return void socket.resetAndDestroy();
    const finished = new Promise<boolean>((resolve) => response.on('close', () => resolve(response.writableEnded)));
    const bytes = await buffer(incoming);
    const rawBody = new TextDecoder().decode(bytes);
    const body = (await formFields(bytes, incoming)) ?? asObject(parseJson(rawBody));
    const path = url.replace(/\?.*/, '');
    const dialect = dialects.find((each) => each.match(path, body)) ?? dialectByHeaders(incoming);
    const request: RecordedRequest = {
      method,
      url,
      path,
      headers: Object.fromEntries(Object.entries(incoming.headers).map(([name, value]) => [name, String(value)])),
      body,
      rawBody,
      protocol: dialect.name,
      ...(dialect.match(path, body) ?? { model: asString(body.model), stream: false }),
      connection: sockets.get(socket) ?? 0,
      bytesSent: 0,
      finished,
    };
    requests.push(request);
    const chosen = await choose(request);
    const reply = typeof chosen === 'string' ? { text: chosen } : chosen;
    if (reply.fault === 'stale') stale.add(socket);
    await send(planReply(reply, request, dialect, ++serial), reply, request, response);
  }

  // With no keep-alive timer or hint, only the client or the script closes a connection.
  const server = createServer({ keepAliveTimeout: 0 }, (incoming, response) => {
    answer(incoming, response).catch((error: unknown) => {
      if (response.headersSent) return void response.destroy();
      // A 400 is not retried, so the test fails at once and shows the message.
      response.writeHead(400, { 'content-type': 'application/json' });
      response.end(JSON.stringify({ error: { message: `The test's script failed: ${messageOf(error)}` } }));
    });
  });
  server.on('connection', (socket) => {
    sockets.set(socket, ++connections);
    socket.on('close', () => sockets.delete(socket));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const close = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      for (const socket of sockets.keys()) socket.destroy();
    });
  return {
    url: `${origin}/v1`,
    origin,
    requests,
    get openSockets() {
      return sockets.size;
    },
    close,
    [Symbol.asyncDispose]: close,
  };
}

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6, Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { Pipeline } from '../pipeline.js';
import type { GatewayOptions } from '../settings/options.js';
import { NodeExchange } from './node-exchange.js';
import { nodePlatform } from './platform.js';

const DEFAULT_PORT = 8787;
/** Longer than the 60 s for which load balancers reuse an idle connection. */
const IDLE_CONNECTION_MS = 75_000;
/** Once the gateway is closing, a caller who neither sends nor reads gets only this long. */
const CLOSING_STALL_MS = 1000;
const DRAIN_CHECK_MS = 10;
/** Connections that may wait to be accepted. With Node's 511, part of a burst waits a second for the kernel to retry. */
const BACKLOG = 4096;

export interface ServeOptions extends GatewayOptions {
  /** Default: 8787. With 0, any free port. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** The operator's token. Default: `HERMES_GATEWAY_TOKEN`, or else a random one. */
  token?: string;
}

export interface RunningGateway {
  /** The base URL to give an OpenAI client, such as `http://127.0.0.1:8787/v1`. */
  url: string;
  token: string;
  /**
   * Lays these options over those that the gateway started with, for new requests. Counts, and open requests, are
   * kept. If the options are faulty, it throws and nothing changes.
   */
  reload(options: Partial<Omit<GatewayOptions, 'token' | 'maxTotalBodyBytes'>>): void;
  /** Stops listening, and resolves once every open request has ended or, after `drain_seconds`, been cut. */
  close(): Promise<void>;
}

/**
 * Serves the gateway over HTTP.
 * @example
 * const { url, token, close } = await serveGateway({ client: createClient(), port: 0 });
 * process.once('SIGTERM', close);
 */
export async function serveGateway({
  port = DEFAULT_PORT,
  host: given,
  ...options
}: ServeOptions): Promise<RunningGateway> {
  // Node reads an empty host as every interface.
  const host = given || '127.0.0.1';
  const token =
    options.token?.trim() || process.env.HERMES_GATEWAY_TOKEN?.trim() || randomBytes(24).toString('base64url');
  const pipeline = new Pipeline({ ...options, token }, nodePlatform());
  /** Each connection, with the request that it is on. The entry stays between requests, since churn is costly in a Map. */
  const connections = new Map<Socket, NodeExchange | undefined>();
  let closing = false;
  let closed: Promise<void> | undefined;

  const server = createServer({ keepAliveTimeout: IDLE_CONNECTION_MS }, (request, response) => {
    const exchange = new NodeExchange(request, response);
    const { socket } = request;
    if (!connections.has(socket)) socket.once('close', () => connections.delete(socket));
    connections.set(socket, exchange);
    response.on('close', () => {
      if (connections.get(socket) === exchange) connections.set(socket, undefined);
    });
    if (closing) {
      response.setHeader('connection', 'close');
      exchange.cutIfStalled(CLOSING_STALL_MS);
    }
    void pipeline.handle(exchange);
  });

  const isQuiet = (): boolean => ![...connections.values()].some(Boolean);

  async function close(): Promise<void> {
    // This only stops listening. The HTTP server's own `close` also cuts a reply that is written but not yet read.
    Server.prototype.close.call(server);
    closing = true;
    for (const exchange of connections.values()) exchange?.cutIfStalled(CLOSING_STALL_MS);
    const deadline = performance.now() + pipeline.settings.drainMs;
    while (!isQuiet() && performance.now() < deadline) await sleep(DRAIN_CHECK_MS);
    server.closeAllConnections();
    server.close();
    await pipeline.close();
  }

  try {
    await once(server.listen({ port, host, backlog: BACKLOG }), 'listening');
  } catch (error) {
    await pipeline.close();
    throw new ProviderError('config', `The gateway cannot listen: ${messageOf(error)}. Choose another port or host.`);
  }
  // Connecting now spares the first requests the wait.
  void pipeline.settings.store?.fault();
  const bound = (server.address() as AddressInfo).port;
  return {
    url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound}/v1`,
    token,
    reload: (changes) => pipeline.reload({ ...options, ...changes, token }),
    close: () => (closed ??= close()),
  };
}

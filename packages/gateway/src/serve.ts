import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { getRequestListener } from '@hono/node-server';
import { createGateway, type GatewayOptions } from './gateway.js';

const DEFAULT_PORT = 8787;
/** Longer than the 60 s for which load balancers reuse an idle connection. */
const KEEP_ALIVE_MS = 75_000;

export interface ServeOptions extends Omit<GatewayOptions, 'token'> {
  /** Default: 8787. With 0, any free port. */
  port?: number;
  /** Default: 127.0.0.1. */
  host?: string;
  /** Default: `HERMES_GATEWAY_TOKEN`, or else a random one. */
  token?: string;
}

export interface RunningGateway {
  /** The base URL to give an OpenAI client, such as `http://127.0.0.1:8787/v1`. */
  url: string;
  token: string;
  /** Stops listening, and resolves once every open request and stream has ended. */
  close(): Promise<void>;
}

/** Gives the function that closes a server without cutting a reply short or waiting for a quiet connection. */
function drainer(server: Server): () => Promise<void> {
  let open = 0;
  let closed: Promise<void> | undefined;
  const sweep = (): void => (open ? server.closeIdleConnections() : server.closeAllConnections());
  const ended = (): void => {
    open--;
    if (closed) sweep();
  };
  server.prependListener('request', (_, response) => {
    open++;
    if (closed) response.setHeader('connection', 'close');
    response.on('close', ended);
  });
  return () => {
    closed ??= new Promise((resolve) => server.close(() => resolve()));
    sweep();
    return closed;
  };
}

/**
 * Serves the gateway over HTTP.
 * @example
 * const { url, token, close } = await serveGateway({ client: createClient(), port: 0 });
 * process.once('SIGTERM', close);
 */
export async function serveGateway(options: ServeOptions): Promise<RunningGateway> {
  const { port = DEFAULT_PORT } = options;
  // Node reads an empty host as every interface.
  const host = options.host || '127.0.0.1';
  const token =
    options.token?.trim() || process.env.HERMES_GATEWAY_TOKEN?.trim() || randomBytes(24).toString('base64url');
  const listener = getRequestListener(createGateway({ ...options, token }).fetch, { overrideGlobalObjects: false });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, listener);
  const close = drainer(server);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new ProviderError('config', `The gateway cannot listen: ${messageOf(error)}. Choose another port or host.`);
  }
  const bound = (server.address() as AddressInfo).port;
  return { url: `http://${isIPv6(host) ? `[${host}]` : host}:${bound}/v1`, token, close };
}

import { AsyncLocalStorage } from 'node:async_hooks';
import { Socket } from 'node:net';
import type { Env } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';

/** All that the code under check may see of the outside. */
export interface Surroundings {
  env: Env;
  /** The scripted server, to which `fetch` leads whatever its URL. Without one, nothing can be reached. */
  origin?: string;
}

/** Stops the cloud SDKs from asking a machine's metadata service for its credentials. */
const NO_METADATA = { AWS_EC2_METADATA_DISABLED: 'true', METADATA_SERVER_DETECTION: 'none' };

const current = new AsyncLocalStorage<Surroundings>();
let running = 0;
let restore: (() => void) | undefined;
let socketsGuarded = false;

/** This guard stays, because a hook may leave a timer behind. Outside a check it does nothing. */
function guardSockets(): void {
  socketsGuarded = true;
  Socket.prototype.connect = new Proxy(Socket.prototype.connect, {
    apply(connect, socket: Socket, args: unknown[]): unknown {
      const scope = current.getStore();
      const [first, second] = args.flat();
      const {
        host = 'localhost',
        port,
        path,
      } = typeof first === 'object' ? asObject(first) : { port: first, host: second };
      if (!scope || (!path && `http://${host}:${port}` === scope.origin)) return Reflect.apply(connect, socket, args);
      const error = new Error(`The check refused a connection to ${path || host}. Use context.fetch.`);
      process.nextTick(() => socket.destroy(error));
      return socket;
    },
  });
}

function replaceGlobals(): () => void {
  const { fetch } = globalThis;
  const { env } = process;
  const visible = (): Env => current.getStore()?.env ?? env;
  process.env = new Proxy(env, {
    get: (_, name) => Reflect.get(visible(), name),
    set: (_, name, value) => Reflect.set(visible(), name, value),
    has: (_, name) => name in visible(),
    ownKeys: () => Reflect.ownKeys(visible()),
    getOwnPropertyDescriptor: (_, name) => Reflect.getOwnPropertyDescriptor(visible(), name),
  });
  globalThis.fetch = async (input, init) => {
    const origin = current.getStore()?.origin;
    if (!origin) return fetch(input, init);
    const request = new Request(input, init);
    const { pathname, search } = new URL(request.url);
    const { method, headers, signal } = request;
    return fetch(origin + pathname + search, {
      method,
      headers,
      signal,
      body: request.body && (await request.arrayBuffer()),
    });
  };
  return () => {
    globalThis.fetch = fetch;
    process.env = env;
  };
}

/**
 * Runs a provider's code so that `process.env`, `fetch` and sockets lead only to what `surroundings` holds. Other
 * work in the process is not affected. It stops accidents, and is no sandbox for hostile code.
 */
export async function isolate<T>(surroundings: Surroundings, work: () => Promise<T>): Promise<T> {
  if (!socketsGuarded) guardSockets();
  if (running++ === 0) restore = replaceGlobals();
  try {
    return await current.run({ ...surroundings, env: { ...NO_METADATA, ...surroundings.env } }, work);
  } finally {
    if (--running === 0) restore?.();
  }
}

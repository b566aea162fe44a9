import type { Socket } from 'node:net';
import { BoundedCache } from '@hermes/provider-core/hooks';
import type { Dispatcher } from 'undici';
import { loadClient, loadConnector, loadProxyAgent } from '#undici';

/** The sole use of one connection. */
export interface Lease {
  dispatcher: Dispatcher;
  /** Whether it has served a request before, and so may have gone stale. */
  reused: boolean;
  /** Hands it back for the next request. */
  release(): void;
  /** Closes it, even while it is still connecting. */
  discard(): void;
  /** Closes it and every idle one. They have waited longer, so they would be stale too. */
  discardAll(): void;
}

export type Pool = () => Lease;

/** Makes a dispatcher for one connection, and a way to end its attempt to connect. */
type Connect = () => { dispatcher: Dispatcher; cancel(): void };

// Neither has a connect timer, so that `timeoutMs` alone governs the wait.

function direct(origin: string): Connect {
  const Client = loadClient();
  const buildConnector = loadConnector();
  // One connector for the origin, so that its connections resume each other's TLS sessions.
  const connect = buildConnector({ timeout: 0 }) as (...args: Parameters<ReturnType<typeof buildConnector>>) => Socket;
  return () => {
    let socket: Socket | undefined;
    const dispatcher = new Client(origin, {
      connect(options, callback) {
        socket = connect(options, callback);
      },
    });
    return { dispatcher, cancel: () => socket?.destroy() };
  };
}

function proxied(uri: string): Connect {
  const ProxyAgent = loadProxyAgent();
  return () => {
    const controller = new AbortController();
    const socket = { timeout: 0, signal: controller.signal };
    const dispatcher = new ProxyAgent({
      uri,
      proxyTunnel: false,
      connections: 1,
      proxyTls: socket,
      requestTls: socket,
    });
    return { dispatcher, cancel: () => controller.abort() };
  };
}

// undici's Pool cannot cancel a connection attempt, reconnects after an abort, and scans every open stream on
// each request. A stack of idle connections does none of these.
function createPool(connect: Connect): Pool {
  const idle: Lease[] = [];
  function open(): Lease {
    const { dispatcher, cancel } = connect();
    const lease: Lease = {
      dispatcher,
      reused: false,
      release() {
        lease.reused = true;
        idle.push(lease);
      },
      discard() {
        dispatcher.destroy(() => {});
        cancel();
      },
      discardAll() {
        for (const each of [lease, ...idle.splice(0)]) each.discard();
      },
    };
    dispatcher.on('disconnect', () => {
      const at = idle.indexOf(lease);
      if (at >= 0) idle.splice(at, 1);
    });
    return lease;
  }
  return () => idle.pop() ?? open();
}

const pools = new BoundedCache<string, Pool>();

/** The connections to an origin, which every client in the process shares. */
export function leaseFrom(origin: string, proxy: string | undefined): Pool {
  const key = `${origin} ${proxy}`;
  return pools.ensure(key, () => createPool(proxy ? proxied(proxy) : direct(origin)));
}

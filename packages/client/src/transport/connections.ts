import type { Dispatcher } from 'undici';
import { remember } from '../memo.js';
import { loadClient, loadProxyAgent } from './undici-modules.js';

/** The sole use of one connection. */
export interface Lease {
  dispatcher: Dispatcher;
  /** Hands it back for the next request. */
  release(): void;
  /** Closes it, even while it is still connecting. */
  discard(): void;
  /** Closes it and every idle one. They have waited longer, so they would be stale too and use up the retries. */
  discardAll(): void;
}

export type Pool = () => Lease;

type Connect = (signal: AbortSignal) => Dispatcher;

async function connector(origin: string, proxy: string | undefined): Promise<Connect> {
  // With no connect timer, `timeoutMs` alone governs the wait, and the signal ends it.
  if (!proxy) {
    const Client = await loadClient();
    return (signal) => new Client(origin, { connect: { timeout: 0, signal } });
  }
  const ProxyAgent = await loadProxyAgent();
  return (signal) => {
    const socket = { timeout: 0, signal };
    return new ProxyAgent({ uri: proxy, proxyTunnel: false, connections: 1, proxyTls: socket, requestTls: socket });
  };
}

// undici's Pool cannot cancel a connection attempt, reconnects after an abort, and scans every open stream on
// each request. A stack of idle connections does none of these.
function createPool(connect: Connect): Pool {
  const idle: Lease[] = [];
  function open(): Lease {
    const controller = new AbortController();
    const lease: Lease = {
      dispatcher: connect(controller.signal),
      release: () => void idle.push(lease),
      discard() {
        lease.dispatcher.destroy(() => {});
        controller.abort();
      },
      discardAll() {
        for (const each of [lease, ...idle.splice(0)]) each.discard();
      },
    };
    lease.dispatcher.on('disconnect', () => {
      const at = idle.indexOf(lease);
      if (at >= 0) idle.splice(at, 1);
    });
    return lease;
  }
  return () => idle.pop() ?? open();
}

const pools = new Map<string, Promise<Pool>>();

/** The connections to an origin, which every client in the process shares. */
export function leaseFrom(origin: string, proxy: string | undefined): Promise<Pool> {
  const key = `${origin} ${proxy}`;
  return pools.get(key) ?? remember(pools, key, connector(origin, proxy).then(createPool));
}

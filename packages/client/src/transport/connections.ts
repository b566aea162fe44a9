import type { LookupFunction, Socket } from 'node:net';
import { BoundedCache } from '@hermes/provider-core/hooks';
import type { buildConnector, Client, Dispatcher } from 'undici';
import { loadClient, loadConnector, loadProxyAgent } from '#undici';
import type { Lookup } from './types.js';

/**
 * How long an idle connection is kept, unless the server names a shorter time. It outlasts a tool call or a person's
 * reply, and ends before cloud load balancers forget the connection, which the quickest do after four minutes.
 */
const KEEP_ALIVE = { keepAliveTimeout: 180_000, keepAliveMaxTimeout: 180_000 };

/** After a burst, only this many connections to a peer are kept that long. The others close within seconds. */
const MOST_KEPT = 16;
const SURPLUS_MS = 4000;

/** Where connections go, and whom they trust. */
export interface Peer {
  origin: string;
  /** Certificate authorities in PEM form, in place of the usual ones. */
  ca: string | undefined;
  /** Resolves the origin's name, in place of `dns.lookup`. A proxy resolves names by itself. */
  lookup?: Lookup;
}

/** One connection. Its socket is unknown until connecting has begun. */
interface Link {
  dispatcher: Dispatcher;
  socket?: Socket;
  /** Ends the attempt to connect. */
  cancel(): void;
}

/** The sole use of one connection. */
export interface Lease {
  readonly dispatcher: Dispatcher;
  /** `new` has yet to connect, `reused` may have gone stale, and `borrowed` is managed by the user's dispatcher. */
  state: 'new' | 'reused' | 'borrowed';
  /** How long it took to connect, which bounds the round trip to the server. */
  connectMs: number;
  /** Sets whether the socket keeps the process alive. */
  keepProcessAlive(keep: boolean): void;
  /** Hands it back for the next request. */
  release(): void;
  /** Closes it, even while it is still connecting. */
  discard(): void;
  /** Closes it and every idle one. They have waited longer, so they would be stale too. */
  discardAll(): void;
}

/** With `fresh`, the connection has not been used before. */
export type Pool = (fresh?: boolean) => Lease;

// undici's connect timers are off in both kinds of link, since ours also covers a proxy's tunnel.

function direct({ origin, ca, lookup }: Peer): () => Link {
  const Client = loadClient();
  // One connector for the origin, so that its connections resume each other's TLS sessions.
  const settings = { timeout: 0, ca, lookup: lookup as LookupFunction | undefined };
  const connect = loadConnector()(settings) as (...args: Parameters<buildConnector.connector>) => Socket;
  return () => {
    const link: Link = {
      dispatcher: new Client(origin, {
        ...KEEP_ALIVE,
        connect(options, callback) {
          link.socket = connect(options, callback);
        },
      }),
      cancel: () => link.socket?.destroy(),
    };
    return link;
  };
}

function proxied({ ca }: Peer, uri: string): () => Link {
  const ProxyAgent = loadProxyAgent();
  const Client = loadClient();
  return () => {
    const controller = new AbortController();
    const proxyTls = { timeout: 0, signal: controller.signal };
    function factory(origin: string | URL, options: Client.Options): Dispatcher {
      const connect: buildConnector.connector = (target, callback) =>
        (options.connect as buildConnector.connector)(target, (...outcome) => {
          link.socket = outcome[1] ?? undefined;
          callback(...outcome);
        });
      return new Client(origin, { ...KEEP_ALIVE, connect });
    }
    const link: Link = {
      dispatcher: new ProxyAgent({ uri, proxyTunnel: false, factory, proxyTls, requestTls: { ...proxyTls, ca } }),
      cancel: () => controller.abort(),
    };
    return link;
  };
}

// undici's Pool cannot cancel a connection attempt, reconnects after an abort, and scans every open stream on
// each request. A stack of idle connections does none of these.
function createPool(connect: () => Link): Pool {
  const idle: Lease[] = [];
  let trimming: ReturnType<typeof setTimeout> | undefined;
  /** How many connections, from the bottom of the stack, have not been used since the timer was set. */
  let unused = 0;

  function trimLater(): void {
    if (trimming || idle.length <= MOST_KEPT) return;
    unused = idle.length;
    trimming = setTimeout(() => {
      trimming = undefined;
      for (const lease of idle.splice(0, Math.min(unused, idle.length - MOST_KEPT))) lease.discard();
      trimLater();
    }, SURPLUS_MS).unref();
  }

  function open(): Lease {
    const link = connect();
    const lease: Lease = {
      dispatcher: link.dispatcher,
      state: 'new',
      connectMs: 0,
      keepProcessAlive: (keep) => link.socket?.[keep ? 'ref' : 'unref'](),
      release() {
        lease.state = link.socket?.destroyed ? 'new' : 'reused';
        idle.push(lease);
        trimLater();
      },
      discard() {
        link.dispatcher.destroy(() => {});
        link.cancel();
      },
      discardAll() {
        for (const each of [lease, ...idle.splice(0)]) each.discard();
      },
    };
    link.dispatcher.on('disconnect', () => {
      const at = idle.indexOf(lease);
      if (at >= 0) idle.splice(at, 1);
    });
    return lease;
  }
  return (fresh) => {
    // The new connection takes the place of the oldest, so the pool does not grow.
    if (fresh) idle.shift()?.discard();
    const lease = (!fresh && idle.pop()) || open();
    unused = Math.min(unused, idle.length);
    return lease;
  };
}

const pools = new BoundedCache<string, Pool>();

/** The connections to a peer, which every client in the process shares. */
export function leaseFrom(peer: Peer, proxy: string | undefined): Pool {
  const key = `${peer.origin} ${proxy} ${peer.lookup?.name} ${peer.ca}`;
  return pools.ensure(key, () => createPool(proxy ? proxied(peer, proxy) : direct(peer)));
}

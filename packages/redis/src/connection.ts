import type { Redis } from 'iovalkey';

/** A server that is silent for this long counts as down. */
const SILENCE_MS = 3000;
const RECONNECT_MS = 250;

/** One connection that comes back by itself. While it is down, commands fail at once and none is sent later. */
export interface Connection {
  redis: Redis;
  /** Why it last went down, such as `ECONNREFUSED` or `WRONGPASS`. */
  fault: string | undefined;
  close(): void;
}

/** The code of a system or server error. It holds no address or password, so anyone may see it. */
export function causeOf(error: NodeJS.ErrnoException): string {
  return error.code ?? /^[A-Z]{3,}\b/.exec(error.message)?.[0] ?? 'no answer';
}

/** Resolves once the first try has succeeded or failed. An idle connection never keeps the process alive. */
export async function connect(url: string, onReady: (redis: Redis) => void): Promise<Connection> {
  const { Redis: Valkey } = await import('iovalkey');
  const redis = new Valkey(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    connectTimeout: SILENCE_MS,
    socketTimeout: SILENCE_MS,
    // The library's own timer for reconnecting would keep the process alive.
    retryStrategy: () => null,
  });
  let closed = false;
  let timer: NodeJS.Timeout | undefined;
  const open = (): Promise<void> => redis.connect().catch(() => {});
  const connection: Connection = {
    redis,
    fault: undefined,
    close(): void {
      closed = true;
      clearTimeout(timer);
      if (redis.status !== 'end') redis.disconnect();
    },
  };
  redis.on('error', (error: NodeJS.ErrnoException) => {
    connection.fault = causeOf(error);
  });
  redis.on('ready', () => {
    connection.fault = undefined;
    redis.stream.unref();
    onReady(redis);
  });
  redis.on('end', () => {
    if (!closed) timer = setTimeout(open, RECONNECT_MS).unref();
  });
  await open();
  return connection;
}

import type { Connection, Receiver } from './types.js';

/** Stands between a compressed response and its receiver. It is `undefined` for an encoding that is not one. */
export function decompress(
  encoding: string,
  receiver: Receiver,
  socket: Connection,
): (Receiver & Connection) | undefined {
  if (!/^((x-)?gzip|deflate|br)$/i.test(encoding)) return undefined;
  const zlib = process.getBuiltinModule('node:zlib');
  const stream = /br/i.test(encoding) ? zlib.createBrotliDecompress() : zlib.createUnzip();
  stream.on('data', (chunk) => receiver.onData(chunk));
  let broken: unknown;
  stream.on('end', () => (broken ? receiver.onError(broken) : receiver.onEnd()));
  stream.on('error', (error) => receiver.onError(broken ?? error));
  stream.on('drain', () => socket.resume());
  return {
    onResponse() {},
    onData: (chunk) => stream.write(chunk) || socket.pause(),
    onEnd: () => stream.end(),
    onError(error) {
      // What came before the break may be the whole reply, so it is inflated first.
      broken = error;
      stream.end();
    },
    pause: () => stream.pause(),
    resume: () => stream.resume(),
    abort() {
      stream.destroy();
      socket.abort();
    },
  };
}

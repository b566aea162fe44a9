import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Starts a relay to a loopback port that adds a round trip's delay to connecting and to the bytes. It gives its port. */
export async function delayedPort(port, roundTripMs) {
  function relay(from, to) {
    from.on('data', (bytes) => setTimeout(() => to.write(bytes), roundTripMs / 2));
    from.on('error', () => {}).on('close', () => setTimeout(() => to.destroy(), roundTripMs));
  }
  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: '127.0.0.1', port, noDelay: true });
    relay(upstream, client);
    // Loopback connects at once, so the client's first bytes wait for the round trip of TCP's handshake.
    setTimeout(
      relay,
      roundTripMs,
      client.on('error', () => {}),
      upstream,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server.address().port;
}

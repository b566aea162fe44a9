import { startServer } from '@hermes/provider-testkit';
import { onTestFinished } from 'vitest';

/** A scripted server that closes when the test ends. */
export async function serve(...args: Parameters<typeof startServer>) {
  const server = await startServer(...args);
  onTestFinished(() => server.close());
  return server;
}

import { createClient } from '@hermes/provider-client';
import { serveGateway, usableModels } from '@hermes/provider-gateway';
import { EXIT } from '../exit.js';
import { loadSetup } from '../setup.js';
import { note, stdout, warn } from '../terminal/screen.js';
import { printableJson } from '../terminal/text.js';

interface ServeFlags {
  port?: number;
  host?: string;
  json?: boolean;
}

const LOOPBACK = /^(localhost|127\.[\d.]+|::1)$/;
/** npm and its kin pass on a signal that the whole process group has already had. */
const ECHO_MS = 500;

/** Resolves at the first signal to stop. A later one ends the process at once. */
function stopRequested(): Promise<void> {
  let first: number | undefined;
  return new Promise((resolve) => {
    const heard = (): void => {
      first ??= Date.now();
      if (Date.now() - first > ECHO_MS) process.exit(EXIT.interrupted);
      resolve();
    };
    process.on('SIGINT', heard).on('SIGTERM', heard);
  });
}

export async function serve({ port, host, json }: ServeFlags): Promise<void> {
  const setup = await loadSetup();
  const client = createClient(setup);
  const given = setup.env.HERMES_GATEWAY_TOKEN?.trim();
  const gateway = await serveGateway({ client, port, host, token: given, models: () => usableModels(client, setup) });
  const stopping = stopRequested();

  // The user's own token stays out of logs.
  const token = given ? undefined : gateway.token;
  if (json) stdout.line(printableJson({ url: gateway.url, token }));
  else stdout.line(`URL:   ${gateway.url}\nToken: ${token ?? '$HERMES_GATEWAY_TOKEN'}`);
  if (host && !LOOPBACK.test(host))
    warn('Other machines can connect, and the traffic is not encrypted. Put TLS in front.');
  note('Give these to any OpenAI client, and name models as provider:model. Ctrl-C stops.');

  await stopping;
  note('Finishing the open requests. Ctrl-C again stops at once.');
  await gateway.close();
}

import { createClient } from '@hermes/provider-client';
import { isLoopback, messageOf } from '@hermes/provider-core/hooks';
import { type GatewayOptions, loadGatewayConfig, serveGateway, usableModels } from '@hermes/provider-gateway';
import { RequestLogWriter } from '../serve/request-log.js';
import { untilStopped } from '../serve/signals.js';
import { loadSetup } from '../setup.js';
import { note, stdout, warn } from '../terminal/screen.js';
import { printableJson } from '../terminal/text.js';

interface ServeFlags {
  config?: string;
  port?: number;
  host?: string;
  log?: boolean;
  json?: boolean;
}

/** Reads `config.yaml`, `.env` and the gateway's own file. */
async function loadOptions(file: string | undefined): Promise<GatewayOptions> {
  const setup = await loadSetup();
  const client = createClient(setup);
  const config = file === undefined ? {} : await loadGatewayConfig(file, { client, env: setup.env });
  const token = setup.env.HERMES_GATEWAY_TOKEN?.trim() || undefined;
  return { ...config, client, token, models: config.models ?? (() => usableModels(client, setup)) };
}

export async function serve({ config: file, port, host, json, log = file !== undefined }: ServeFlags): Promise<void> {
  const options = await loadOptions(file);
  const lines = log ? new RequestLogWriter() : undefined;
  const gateway = await serveGateway({ ...options, port, host, log: lines?.add });

  async function reload(): Promise<void> {
    try {
      const fresh = await loadOptions(file);
      gateway.reload(fresh);
      note(`Reloaded ${file ?? 'the settings'}.`);
      if (fresh.token !== options.token) warn('A change of HERMES_GATEWAY_TOKEN needs a restart.');
    } catch (error) {
      warn(`Not reloaded, so the old settings stay. ${messageOf(error)}`);
    }
  }
  // One at a time, so that an older file cannot overtake a newer one.
  let reloading = Promise.resolve();
  const stopping = untilStopped(() => {
    reloading = reloading.then(reload);
  });

  // The user's own token stays out of logs, and so does one without limits where the teams have keys.
  const unseen = options.keys && !json && !stdout.isTerminal;
  const token = options.token || unseen ? undefined : gateway.token;
  const absent = options.token ? '$HERMES_GATEWAY_TOKEN' : "the keys' own. Set HERMES_GATEWAY_TOKEN to read /metrics.";
  if (json) stdout.line(printableJson({ url: gateway.url, token }));
  else stdout.line(`URL:   ${gateway.url}\nToken: ${token ?? absent}`);
  if (host && !isLoopback(host))
    warn('Other machines can connect, and the traffic is not encrypted. Put TLS in front.');
  note(
    file === undefined
      ? 'Give these to an OpenAI, Anthropic or Google client, and name models as provider:model. Ctrl-C stops.'
      : `SIGHUP reloads ${file}. Ctrl-C stops.`,
  );

  await stopping;
  note('Finishing the open requests. Ctrl-C again stops at once.');
  await gateway.close();
  lines?.flush();
}

import type { Client } from '@hermes/provider-client';
import { type Env, ProviderError } from '@hermes/provider-core';
import { readYamlFile } from '@hermes/provider-core/node';
import { checkNames } from '../settings/check-names.js';
import { readConfig } from '../settings/config.js';
import type { GatewayConfig } from '../settings/options.js';
import { Setting } from '../settings/reader.js';

/**
 * Reads a `gateway.yaml`, and the variables that it names. A mistake is a `config` error that gives its line.
 * With a `client`, so is a model that it cannot route.
 * @example
 * await serveGateway({ client, ...(await loadGatewayConfig('gateway.yaml', { client })) });
 */
export async function loadGatewayConfig(
  file: string,
  { client, env = process.env }: { client?: Client; env?: Env } = {},
): Promise<GatewayConfig> {
  const yaml = await readYamlFile(file);
  if (!yaml) throw new ProviderError('config', `Cannot read ${file}: there is no such file.`);
  const root = new Setting(yaml.value, [], yaml.at);
  // A file that is caught half saved must not take every key away.
  if (yaml.value === null) root.fail('is empty. Give it models or keys.');
  const config = readConfig(root, env, env.HERMES_GATEWAY_TOKEN?.trim());
  if (client) await checkNames(root, config, client, env);
  return config;
}

import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@hermes/provider-client';
import { loadConfig } from '@hermes/provider-config';
import { createRegistry } from '@hermes/provider-core';
import custom from '@hermes/provider-custom';
import openrouter from '@hermes/provider-openrouter';
import { startServer } from '@hermes/provider-testkit';
import { onTestFinished } from 'vitest';

/** Options for a home folder with these two files, over a few installed providers. */
export function homeWith(yaml, { dotenv = undefined, env = {}, installed = [custom, openrouter] } = {}) {
  const home = mkdtempSync(join(process.env.HERMES_HOME, 'home-'));
  if (yaml !== undefined) writeFileSync(join(home, 'config.yaml'), yaml);
  if (dotenv !== undefined) writeFileSync(join(home, '.env'), dotenv);
  const registry = createRegistry();
  const acme = {
    name: 'acme',
    aliases: ['ac'],
    envVars: ['ACME_API_KEY'],
    baseUrlEnvVar: 'ACME_BASE_URL',
    baseUrl: 'https://api.acme.example/v1',
  };
  for (const profile of [acme, ...installed]) registry.register(profile);
  return { home, env, registry };
}

export const messages = [{ role: 'user', content: 'Hi' }];

/** The HTTP request that a client with this configuration would send. */
export const sent = (config, model?, request = {}) =>
  createClient(config).buildRequest({ model, messages, ...request }, { revealSecrets: true });

export async function server(replies, options?) {
  const started = await startServer(replies, options);
  onTestFinished(() => started.close());
  return started;
}

export const load = (yaml, options?) => loadConfig(homeWith(yaml, options));

import '@hermes/providers-all/register';
import { type FileStore, fileStore } from '@hermes/provider-auth';
import { type Config, loadConfig } from '@hermes/provider-config';
import { didYouMean, type ProviderProfile, type ProviderSource } from '@hermes/provider-core';
import { refuse } from './failure.js';
import { warn } from './terminal/screen.js';

/** The user's providers, settings and saved credentials, which are also the options of a client. */
export interface Setup extends Config {
  credentials: FileStore;
}

/** Reads `config.yaml` and `.env`, and prints the mistakes in them unless the caller reports those itself. */
export async function loadSetup({ quiet = false } = {}): Promise<Setup> {
  const config = await loadConfig();
  if (!quiet) config.warnings.forEach(warn);
  return { ...config, credentials: fileStore({ env: { ...config.env, HERMES_HOME: process.env.HERMES_HOME } }) };
}

export async function requireProfile({ registry }: Setup, name: string): Promise<ProviderProfile> {
  const profile = await registry.get(name);
  if (profile) return profile;
  const known = (await registry.entries()).flatMap((entry) => [entry.name, ...entry.aliases]);
  const fix =
    ' See "hermes-providers list", install it with "hermes-providers add <package>", or add it to config.yaml.';
  return refuse(`Unknown provider "${name}".${didYouMean(name, known) || fix}`);
}

/** Splits `provider:model`. A provider's name may hold one colon (`custom:work`), and the model any number. */
export async function splitModel({ registry }: Setup, text: string): Promise<{ provider: string; model: string }> {
  const parts = text.trim().split(':');
  const length = parts.length > 1 && (await registry.get(parts.slice(0, 2).join(':'))) ? 2 : 1;
  return { provider: parts.slice(0, length).join(':'), model: parts.slice(length).join(':') };
}

export function describeSource({ layer, origin }: ProviderSource): string {
  return `${layer} ${origin}`;
}

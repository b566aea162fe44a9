import '@hermes/providers-all/register';
import { type FileStore, fileStore } from '@hermes/provider-auth';
import { type Config, loadConfig } from '@hermes/provider-config';
import type { ProviderProfile, ProviderSource } from '@hermes/provider-core';
import { didYouMean, splitModel } from '@hermes/provider-core/internal';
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

export async function requireProfile({ registry }: Setup, name: string, advice = ''): Promise<ProviderProfile> {
  const profile = await registry.get(name);
  if (profile) return profile;
  const known = (await registry.entries()).flatMap((entry) => [entry.name, ...entry.aliases]);
  const fix =
    ' See "hermes-providers list --all", install it with "hermes-providers add <package>", or add it to config.yaml.';
  return refuse(`Unknown provider "${name}".${didYouMean(name, known) || fix}${advice}`);
}

/** Reads `provider[:model]`, where the name may hold a colon itself. The model is empty if it is left out. */
export async function providerAndModel(setup: Setup, typed: string): Promise<[provider: string, model: string]> {
  const text = typed.trim().replace(/:$/, '');
  return !text.includes(':') || (await setup.registry.get(text)) ? [text, ''] : splitModel(setup, text);
}

export function describeSource({ layer, origin }: ProviderSource): string {
  return `${layer} ${origin}`;
}

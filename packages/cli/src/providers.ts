import { defaultRegistry, type ProfileOutline, type ProviderEntry, type ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { hasOwnKey } from '@hermes/provider-core/internal';
import { type Credential, credentialOf, noCredential } from './credential.js';
import { defaultProviderName } from './model-name.js';
import type { Setup } from './setup.js';

export interface Provider extends ProviderEntry {
  /** The whole profile, unless it is a bundled one that the user has done nothing to set up. */
  profile: ProfileOutline & Partial<ProviderProfile>;
  credential: Credential;
  /** The user has given it a key of its own, a URL or a section of `config.yaml`, or made it the default. */
  configured: boolean;
  /** It is configured, and lacks no key. */
  ready: boolean;
}

export interface BrokenProvider extends ProviderEntry {
  error: string;
}

async function inspect(setup: Setup, entry: ProviderEntry, isDefault: boolean): Promise<Provider | BrokenProvider> {
  try {
    const profile = (await setup.registry.get(entry.name)) as ProviderProfile;
    const credential = await credentialOf(setup, profile);
    const hasUrl = Boolean(profile.baseUrlEnvVar && setup.env[profile.baseUrlEnvVar]?.trim());
    const present = credential.status === 'present';
    const hasKey = present && (await hasOwnKey(profile, setup.env, setup.credentials));
    const configured = hasKey || hasUrl || isDefault || entry.source.layer === 'config';
    const ready = configured && (present || credential.status === 'optional');
    return { ...entry, profile, credential, configured, ready };
  } catch (error) {
    return { ...entry, error: messageOf(error) };
  }
}

/** A bundled provider that none of the user's variables is for, described without importing it. */
async function untouched({ env }: Setup, entry: ProviderEntry): Promise<Provider | undefined> {
  const profile = entry.source.layer === 'bundled' && (await defaultRegistry().outline?.(entry.name));
  if (!profile || [...profile.envVars, profile.baseUrlEnvVar].some((name) => name && env[name])) return undefined;
  return { ...entry, profile, credential: noCredential(profile), configured: false, ready: false };
}

/** Every provider by name, including those that cannot be loaded. It imports those that the user may have set up. */
export async function allProviders(setup: Setup): Promise<(Provider | BrokenProvider)[]> {
  const usual = await defaultProviderName(setup);
  // If the store cannot be read, any provider may have a key in it.
  const saved = await setup.credentials.list().catch(() => undefined);
  return Promise.all(
    (await setup.registry.entries()).map(async (entry) => {
      const isDefault = entry.name === usual;
      const isUnused = !isDefault && saved?.every(({ provider }) => provider !== entry.name);
      return (isUnused && (await untouched(setup, entry))) || inspect(setup, entry, isDefault);
    }),
  );
}

export function isLoaded(provider: Provider | BrokenProvider): provider is Provider {
  return 'profile' in provider;
}

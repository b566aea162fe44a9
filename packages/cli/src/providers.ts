import type { ProviderEntry, ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { type Credential, credentialOf } from './credential.js';
import type { Setup } from './setup.js';

export interface Provider extends ProviderEntry {
  profile: ProviderProfile;
  credential: Credential;
  /** The user has given it a key, a URL or a section of `config.yaml`. */
  configured: boolean;
  /** It is configured, and lacks no key. */
  ready: boolean;
}

export interface BrokenProvider extends ProviderEntry {
  error: string;
}

async function inspect(setup: Setup, entry: ProviderEntry): Promise<Provider | BrokenProvider> {
  try {
    const profile = (await setup.registry.get(entry.name)) as ProviderProfile;
    const credential = await credentialOf(setup, profile);
    const hasUrl = Boolean(profile.baseUrlEnvVar && setup.env[profile.baseUrlEnvVar]?.trim());
    const present = credential.status === 'present';
    const configured = present || hasUrl || entry.source.layer === 'config';
    const ready = present || (configured && credential.status === 'optional');
    return { ...entry, profile, credential, configured, ready };
  } catch (error) {
    return { ...entry, error: messageOf(error) };
  }
}

/** Every provider by name, including those that cannot be loaded. It imports them all. */
export async function allProviders(setup: Setup): Promise<(Provider | BrokenProvider)[]> {
  return Promise.all((await setup.registry.entries()).map((entry) => inspect(setup, entry)));
}

export function isLoaded(provider: Provider | BrokenProvider): provider is Provider {
  return 'profile' in provider;
}

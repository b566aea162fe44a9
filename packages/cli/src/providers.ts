import type { ProviderEntry, ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { hasOwnKey } from '@hermes/provider-core/internal';
import { type Credential, credentialOf } from './credential.js';
import { defaultProviderName } from './model-name.js';
import type { Setup } from './setup.js';

export interface Provider extends ProviderEntry {
  profile: ProviderProfile;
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

/** Every provider by name, including those that cannot be loaded. It imports them all. */
export async function allProviders(setup: Setup): Promise<(Provider | BrokenProvider)[]> {
  const usual = await defaultProviderName(setup);
  return Promise.all((await setup.registry.entries()).map((entry) => inspect(setup, entry, entry.name === usual)));
}

export function isLoaded(provider: Provider | BrokenProvider): provider is Provider {
  return 'profile' in provider;
}

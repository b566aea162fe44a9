import type { ProviderProfile } from '@hermes/provider-core';
import { describeCredential } from './credential.js';
import { allProviders, isLoaded } from './providers.js';
import type { Setup } from './setup.js';
import { search } from './terminal/prompts.js';

/** Asks for a provider, with those that are ready first. */
export async function chooseProvider(setup: Setup): Promise<ProviderProfile> {
  const providers = (await allProviders(setup)).filter(isLoaded).sort((a, b) => Number(b.ready) - Number(a.ready));
  return search(
    'Provider',
    providers.map(({ name, aliases, profile, credential, ready }) => ({
      value: profile,
      label: ready ? `${name} ✓` : name,
      hint: `${profile.displayName}; key: ${describeCredential(credential, profile)}`,
      keywords: [profile.displayName, ...aliases],
    })),
  );
}

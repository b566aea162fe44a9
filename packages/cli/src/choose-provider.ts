import type { ProviderProfile } from '@hermes/provider-core';
import { isDown } from './answers.js';
import { describeCredential } from './credential.js';
import { allProviders, isLoaded } from './providers.js';
import { requireProfile, type Setup } from './setup.js';
import { withProgress } from './terminal/progress.js';
import { search } from './terminal/prompts.js';

/** Asks for a provider. It starts on the one named `current`, and those that are ready come next. */
export async function chooseProvider(setup: Setup, current?: string): Promise<ProviderProfile> {
  const loaded = (await allProviders(setup))
    .filter(isLoaded)
    .filter(({ profile }) => profile.operations?.chat !== false);
  const providers = await withProgress(
    'Looking for your endpoints',
    Promise.all(loaded.map(async (one) => ({ ...one, down: await isDown(setup, one) }))),
  );
  const rank = ({ name, ready, down }: (typeof providers)[number]): number =>
    name === current ? 3 : Number(ready) + Number(ready && !down);
  const chosen = await search(
    'Provider',
    providers
      .sort((a, b) => rank(b) - rank(a))
      .map(({ name, aliases, profile, credential, ready, down }) => ({
        value: name,
        label: name,
        marks: [down ? '(not answering)' : ready && '✓', name === current && '(current)'],
        hint: `${profile.displayName}; key: ${describeCredential(credential, profile)}`,
        keywords: [profile.displayName, ...aliases],
      })),
  );
  return requireProfile(setup, chosen);
}

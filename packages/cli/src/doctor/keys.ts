import type { ProviderProfile } from '@hermes/provider-core';
import { givenKeys, keySources } from '@hermes/provider-core/internal';
import { type Credential, describeCredential, howToLogIn } from '../credential.js';
import type { Setup } from '../setup.js';
import type { Finding } from './finding.js';

const PLACES = { config: 'the key in its settings', environment: 'the environment', saved: 'the saved credential' };

/** Each place that holds a key for the profile. The first is the one that is used. */
async function keysOf(
  setup: Setup,
  profile: ProviderProfile,
  fileEnv: Setup['env'],
): Promise<{ place: string; key: string }[]> {
  const places: { place: string; key: string }[] = [];
  // An unreadable store has a finding of its own.
  const store = { ...setup.credentials, peek: () => setup.credentials.peek(profile).catch(() => undefined) };
  for await (const { from, variable, keys } of keySources(profile, setup.env, store)) {
    places.push({ place: variable ?? PLACES[from], key: keys[0]?.trim() ?? '' });
  }
  for (const { variable, keys } of givenKeys(profile, fileEnv)) {
    if (variable) places.push({ place: `${variable} in .env`, key: keys[0] ?? '' });
  }
  return places;
}

/** Whether the provider has one key, none or several. `fileEnv` is `.env` alone. */
export async function keyFinding(
  setup: Setup,
  profile: ProviderProfile,
  credential: Credential,
  fileEnv: Setup['env'],
): Promise<Finding> {
  const about = { subject: profile.name, check: 'key' };
  if (credential.error) return { ...about, status: 'error', message: credential.error };
  if (credential.status === 'missing') {
    const set = profile.envVars.find((name) => setup.env[name] !== undefined);
    const hides = set && process.env[set] !== undefined && fileEnv[set] && fileEnv[set] !== process.env[set];
    const message = set
      ? `${set} is empty or a placeholder${hides ? ', and hides the value in .env' : ''}.`
      : 'There is no key.';
    return { ...about, status: 'error', message, fix: howToLogIn(profile) };
  }
  const [used, ...rest] = await keysOf(setup, profile, fileEnv);
  // A value in .env is listed twice when the environment does not hide it.
  const ignored = rest
    .filter(({ key }, i) => key !== used?.key && rest.findIndex((one) => one.key === key) === i)
    .map(({ place }) => place);
  if (ignored.length === 0) return { ...about, status: 'ok', message: describeCredential(credential, profile) };
  const message = `The keys conflict: ${used?.place} is used, and differs from ${ignored.join(' and ')}.`;
  return { ...about, status: 'warning', message, fix: 'Remove the ones that you do not want.' };
}

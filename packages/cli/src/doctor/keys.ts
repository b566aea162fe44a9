import type { ProviderProfile } from '@hermes/provider-core';
import { keyFromEnv } from '@hermes/provider-core/internal';
import { type Credential, describeCredential, howToLogIn } from '../credential.js';
import type { Setup } from '../setup.js';
import type { Finding } from './finding.js';

/** Each place that holds a key for the profile, in the order that they are tried. */
async function keysOf(
  setup: Setup,
  profile: ProviderProfile,
  fileEnv: Setup['env'],
): Promise<{ place: string; key: string }[]> {
  const inVariable = (name: string, env: Setup['env']): string | undefined =>
    keyFromEnv({ ...profile, envVars: [name] }, env)?.key;
  const places = [
    { place: 'the key in its settings', key: [profile.getApiKey?.(setup.env)].flat()[0] },
    ...profile.envVars.flatMap((name) => [
      { place: name, key: inVariable(name, setup.env) },
      { place: `${name} in .env`, key: inVariable(name, fileEnv) },
    ]),
    { place: 'the saved credential', key: await setup.credentials.peek(profile).catch(() => undefined) },
  ];
  return places.flatMap(({ place, key }) => (key ? { place, key: key.trim() } : []));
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
  const ignored = rest.filter(({ key }, i) => key !== used?.key && key !== rest[i - 1]?.key).map(({ place }) => place);
  if (ignored.length === 0) return { ...about, status: 'ok', message: describeCredential(credential, profile) };
  const message = `The keys conflict: ${used?.place} is used, and differs from ${ignored.join(' and ')}.`;
  return { ...about, status: 'warning', message, fix: 'Remove the ones that you do not want.' };
}

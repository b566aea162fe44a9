import type { CredentialStore } from './credential-store.js';
import type { Env, ProviderProfile } from './profile/types.js';

const PLACEHOLDER = /^(changeme|your[-_ ]?(api[-_ ]?)?key([-_ ]here)?|placeholder|none|null|undefined|\*+)$/i;

/** The first of a profile's variables that holds a key. Placeholders and values under 4 characters do not count. */
export function keyFromEnv(profile: ProviderProfile, env: Env): { variable: string; key: string } | undefined {
  const { variable, keys: [key] = [] } = givenKeys({ ...profile, getApiKey: undefined }, env).next().value ?? {};
  return variable && key ? { variable, key } : undefined;
}

/** One place that holds a profile's key, or several keys. */
export interface KeySource {
  from: 'config' | 'environment' | 'saved';
  variable?: string;
  keys: readonly string[];
}

/** The keys from a profile's `getApiKey` hook, then from each of its variables. A call uses the first source. */
export function* givenKeys(profile: ProviderProfile, env: Env): Generator<KeySource, undefined> {
  const own = profile.getApiKey?.(env);
  if (own instanceof Promise) {
    own.catch(() => {});
    throw new Error('getApiKey cannot be async. Use the authorize hook.');
  }
  if (own?.length) yield { from: 'config', keys: [own].flat() };
  for (const variable of profile.envVars) {
    const key = env[variable]?.trim() ?? '';
    if (key.length >= 4 && !PLACEHOLDER.test(key)) yield { from: 'environment', variable, keys: [key] };
  }
}

/** Every place that holds a key for a profile, in order of precedence. It uses no network and renews nothing. */
export async function* keySources(
  profile: ProviderProfile,
  env: Env,
  credentials: CredentialStore | undefined,
): AsyncGenerator<KeySource, undefined> {
  yield* givenKeys(profile, env);
  const saved = await credentials?.peek(profile);
  if (saved) yield { from: 'saved', keys: [saved] };
}

/** Whether the user has given a key for this provider in particular, and not only in one of its `sharedEnvVars`. */
export async function hasOwnKey(
  profile: ProviderProfile,
  env: Env,
  credentials: CredentialStore | undefined,
): Promise<boolean> {
  for await (const { variable = '' } of keySources(profile, env, credentials)) {
    if (!profile.sharedEnvVars?.includes(variable)) return true;
  }
  return false;
}

/** Whether a call is refused when no key is found for the profile. */
export function needsKey(profile: Pick<ProviderProfile, 'keyOptional' | 'envVars' | 'oauth'>): boolean {
  return !profile.keyOptional && (profile.envVars.length > 0 || profile.oauth !== undefined);
}

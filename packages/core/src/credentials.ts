import type { Env, ProviderProfile } from './profile/types.js';

export interface KeyRequest {
  /** The client's transport, for a token refresh. */
  fetch: typeof fetch;
  env: Env;
  /** A token that the server has just refused. Renew it, unless someone else already has. */
  rejected?: string;
}

/** Where saved keys and logins come from. `@hermes/provider-auth` has one that lives in a file. */
export interface CredentialStore {
  /** The saved key or access token, as it is. It uses no network, so a dry run may call it. */
  peek(profile: ProviderProfile): Promise<string | undefined>;
  /** The saved key, or an access token that has been renewed if it needed to be. */
  getKey(profile: ProviderProfile, request: KeyRequest): Promise<string | undefined>;
}

const PLACEHOLDER = /^(changeme|your[-_ ]?(api[-_ ]?)?key([-_ ]here)?|placeholder|none|null|undefined|\*+)$/i;

/** The first of a profile's variables that holds a key. Placeholders and values under 4 characters do not count. */
export function keyFromEnv(profile: ProviderProfile, env: Env): { variable: string; key: string } | undefined {
  for (const variable of profile.envVars) {
    const key = env[variable]?.trim() ?? '';
    if (key.length >= 4 && !PLACEHOLDER.test(key)) return { variable, key };
  }
  return undefined;
}

/** Whether a call is refused when no key is found for the profile. */
export function needsKey(profile: ProviderProfile): boolean {
  return !profile.keyOptional && (profile.envVars.length > 0 || profile.oauth !== undefined);
}

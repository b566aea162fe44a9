import type { ProfileOutline, ProviderProfile } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { keySources, needsKey } from '@hermes/provider-core/internal';
import type { Setup } from './setup.js';

/** The credential that a call would use. It holds no secret. */
export interface Credential {
  /** `optional`: none was found, and a call is sent anyway. `broken`: it cannot be read. */
  status: 'present' | 'missing' | 'optional' | 'broken';
  from?: 'config' | 'environment' | 'saved';
  /** The variable that holds the key, or should. */
  variable?: string;
  error?: string;
}

/** The credential of a provider for which no key is found. */
export function noCredential(profile: ProfileOutline): Credential {
  return { status: needsKey(profile) ? 'missing' : 'optional', variable: profile.envVars[0] };
}

/** Looks where the client does, in the same order, and uses no network. */
export async function credentialOf({ env, credentials }: Setup, profile: ProviderProfile): Promise<Credential> {
  const [variable] = profile.envVars;
  try {
    const { value: source } = await keySources(profile, env, credentials).next();
    if (source) return { status: 'present', from: source.from, variable: source.variable ?? variable };
  } catch (error) {
    return { status: 'broken', variable, error: messageOf(error) };
  }
  return noCredential(profile);
}

/** A few words for a table or a hint. */
export function describeCredential({ status, from, variable }: Credential, { authType }: ProfileOutline): string {
  if (status === 'present') return from === 'environment' ? `$${variable}` : from === 'saved' ? 'saved' : 'in config';
  if (status === 'optional') return authType === 'api_key' ? 'not needed' : 'cloud sign-in';
  return status === 'broken' ? 'unreadable' : 'missing';
}

/** How to give a provider its credential. */
export function howToLogIn({ name, envVars, signupUrl }: ProviderProfile): string {
  const variable = envVars[0] ? `, or set ${envVars[0]}` : '';
  return `Run "hermes-providers login ${name}"${variable}.${signupUrl ? ` Keys are at ${signupUrl}` : ''}`;
}

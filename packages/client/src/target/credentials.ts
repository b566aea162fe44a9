import { type CredentialStore, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { givenKeys, needsKey } from '@hermes/provider-core/internal';
import type { ClientState } from './state.js';
import type { Endpoint } from './target.js';

function asAuthError(error: unknown, { profile }: Endpoint): ProviderError {
  if (error instanceof ProviderError) return error;
  return new ProviderError('auth', `Could not get the API key for ${profile.name}: ${messageOf(error)}`);
}

/** The keys that were given outright, by the options, the profile or the environment. */
export function fixedKeys({ env }: ClientState, endpoint: Endpoint): readonly string[] {
  const given = endpoint.settings.apiKey;
  if (typeof given === 'function') return [];
  try {
    const keys = given?.length ? given : (givenKeys(endpoint.profile, env).next().value?.keys ?? []);
    return typeof keys === 'string' ? [keys.trim()] : [...new Set(keys.map((key) => key.trim()).filter(Boolean))];
  } catch (error) {
    throw asAuthError(error, endpoint);
  }
}

/** A saved key belongs to a vendor, so a profile that stands for any URL has none. */
function storeFor({ options }: ClientState, { anyUrl }: Endpoint): CredentialStore | undefined {
  return anyUrl ? undefined : options.credentials;
}

/** The key from the user's function or the credential store. `rejected` is one that the server has just refused. */
export async function askForKey(
  state: ClientState,
  endpoint: Endpoint,
  rejected?: string,
): Promise<string | undefined> {
  const { apiKey } = endpoint.settings;
  try {
    const found =
      typeof apiKey === 'function'
        ? await apiKey()
        : await storeFor(state, endpoint)?.getKey(endpoint.profile, { fetch: state.fetch, env: state.env, rejected });
    if (found && typeof found !== 'string') throw new Error('a key must be a string.');
    return found?.trim() || undefined;
  } catch (error) {
    throw asAuthError(error, endpoint);
  }
}

/** The key as a dry run sees it: nothing is called or refreshed. */
export async function peekKey(state: ClientState, endpoint: Endpoint): Promise<string | undefined> {
  if (typeof endpoint.settings.apiKey === 'function') return undefined;
  const key = fixedKeys(state, endpoint)[0] ?? (await storeFor(state, endpoint)?.peek(endpoint.profile));
  return key?.trim() || undefined;
}

/** Whether asking again after a refusal could give another credential. */
export function isRenewable({ options }: ClientState, { profile, settings }: Endpoint): boolean {
  return Boolean(profile.authorize || typeof settings.apiKey === 'function' || (profile.oauth && options.credentials));
}

/** Throws unless there is a key that can be sent, the user's headers carry one, or none is needed. */
export function checkKey(
  { env, options }: ClientState,
  { profile }: Endpoint,
  key: string | undefined,
  headers: object,
): void {
  if (key && /[^ -~]/.test(key)) {
    const message = `The API key for ${profile.name} holds a line break or another character that no key has. Copy it again.`;
    throw new ProviderError('config', message);
  }
  if (key || !needsKey(profile) || Object.keys(headers).some((name) => /^authorization$|api-key$/.test(name))) return;
  const ways = [
    profile.envVars.length > 0 && `Set ${profile.envVars.join(' or ')}`,
    // A saved login is read only through a credential store.
    profile.oauth &&
      `run "hermes-providers login ${profile.name}"${options.credentials ? '' : ' and pass credentials: fileStore()'}`,
    'pass apiKey',
  ];
  const unusable = givenKeys(profile, env).next().done && profile.envVars.find((name) => env[name]?.trim());
  const why = unusable ? ` ${unusable} holds a placeholder, or is too short to be one.` : '';
  const signup = profile.signupUrl ? ` Get one at ${profile.signupUrl}` : '';
  throw new ProviderError(
    'config',
    `${profile.name} needs an API key.${why} ${ways.filter(Boolean).join(', or ')}.${signup}`,
  );
}

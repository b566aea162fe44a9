import { ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { keyFromEnv, needsKey } from '@hermes/provider-core/internal';
import type { Session } from '../attempt/attempt.js';
import type { Target } from './resolve.js';
import type { ClientState } from './state.js';

const REST_MS = { refused: 300_000, spent: 3_600_000, throttled: 60_000 };
/** A 403 about what the account may use, which no other key of the account would change. */
const ENTITLEMENT = /not authorized to perform|access to|subscription|entitle|your plan|region|country/i;

/** The keys that were given outright, from the options, the profile or the environment. */
function fixedKeys({ env }: ClientState, { settings, profile }: Target): readonly string[] {
  const given = settings.apiKey;
  if (typeof given === 'function') return [];
  const own = given?.length ? given : profile.getApiKey?.(env);
  const keys = own?.length ? own : (keyFromEnv(profile, env)?.key ?? []);
  return typeof keys === 'string' ? [keys.trim()] : keys.map((key) => key.trim()).filter(Boolean);
}

/** The first key that is not resting, or else the one that wakes first. */
function nextKey(keys: readonly string[], { restingUntil }: Target, tried?: readonly unknown[]): string | undefined {
  if (keys.length < 2) return keys[0];
  const now = Date.now();
  // A short rest may be over already, so a key that has failed this call loses a tie.
  const wakes = (key: string): number => Math.max(now, restingUntil.get(key) ?? 0) + (tried?.includes(key) ? 0.5 : 0);
  return keys.reduce((best, key) => (wakes(key) < wakes(best) ? key : best));
}

/** A saved key belongs to a vendor, so a profile that stands for any URL has none. */
function storeFor({ options }: ClientState, { anyUrl }: Target): ClientState['options']['credentials'] {
  return anyUrl ? undefined : options.credentials;
}

/** The key for one attempt. `rejected` is one that the server has just refused. */
export async function findKey(
  state: ClientState,
  target: Target,
  tried: readonly unknown[],
  rejected?: string,
): Promise<string | undefined> {
  const { apiKey } = target.settings;
  let key: string | undefined;
  try {
    const found =
      typeof apiKey === 'function'
        ? await apiKey()
        : (nextKey(fixedKeys(state, target), target, tried) ??
          (await storeFor(state, target)?.getKey(target.profile, { fetch: state.fetch, env: state.env, rejected })));
    if (found && typeof found !== 'string') throw new Error('a key must be a string.');
    key = found?.trim() || undefined;
  } catch (error) {
    if (error instanceof ProviderError) throw error;
    throw new ProviderError('auth', `Could not get the API key for ${target.profile.name}: ${messageOf(error)}`);
  }
  if (key && /[^ -~]/.test(key)) {
    const message = `The API key for ${target.profile.name} holds a line break or another character that no key has. Copy it again.`;
    throw new ProviderError('config', message);
  }
  return key;
}

/** The key as a dry run sees it: nothing is called or refreshed. */
export async function peekKey(state: ClientState, target: Target): Promise<string | undefined> {
  if (typeof target.settings.apiKey === 'function') return undefined;
  const key = nextKey(fixedKeys(state, target), target) ?? (await storeFor(state, target)?.peek(target.profile));
  return key?.trim() || undefined;
}

/** Throws unless the call has a credential, or needs none. */
export function requireKey({ target: { profile, hasOwnAuth }, state: { env }, key }: Session): void {
  if (key || hasOwnAuth || !needsKey(profile)) return;
  const ways = [
    profile.envVars.length > 0 && `Set ${profile.envVars.join(' or ')}`,
    profile.oauth && `run "hermes-providers login ${profile.name}"`,
    'pass apiKey',
  ];
  const unusable = !keyFromEnv(profile, env) && profile.envVars.find((name) => env[name]?.trim());
  const why = unusable ? ` ${unusable} holds a placeholder, or is too short to be one.` : '';
  const signup = profile.signupUrl ? ` Get one at ${profile.signupUrl}` : '';
  throw new ProviderError(
    'config',
    `${profile.name} needs an API key.${why} ${ways.filter(Boolean).join(', or ')}.${signup}`,
  );
}

/** How long the key should rest, if the error is about the key. */
export function restFor(error: ProviderError): number | undefined {
  if (error.kind === 'auth' || (error.kind === 'permission' && !ENTITLEMENT.test(error.message)))
    return REST_MS.refused;
  if (error.kind === 'billing') return error.retryAfterMs || REST_MS.spent;
  // An aggregator that passes on its upstream's limit has nothing against our key.
  if (error.kind === 'rate_limit' && !error.detail) return error.retryAfterMs || REST_MS.throttled;
  return undefined;
}

/** Rests a key that was refused, spent or throttled. It returns whether another key is ready. */
export function restKey(state: ClientState, target: Target, key: string | undefined, error: ProviderError): boolean {
  const rest = restFor(error);
  if (!key || rest === undefined) return false;
  const keys = fixedKeys(state, target);
  if (keys.length < 2) return false;
  const now = Date.now();
  target.restingUntil.set(key, now + rest);
  return keys.some((other) => (target.restingUntil.get(other) ?? 0) <= now);
}

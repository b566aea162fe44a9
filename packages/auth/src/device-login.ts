import { setTimeout as sleep } from 'node:timers/promises';
import { type Awaitable, type Env, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import type { SavedLogin } from './format.js';
import { type LoginServer, printable, redeemDeviceCode, requestDeviceCode, secureUrl } from './oauth.js';

/** RFC 8628 gives this as the default interval, and as the step to slow down by. */
const STEP_SECONDS = 5;
const LONGEST_WAIT_SECONDS = 3600;

/** What the user needs to approve a login. Every field is safe to print. */
export interface DeviceCode {
  userCode: string;
  /** The page on which to enter the code. */
  verificationUri: string;
  /** The same page with the code filled in, if the server has one. */
  verificationUriComplete?: string;
  expiresAt: Date;
}

export interface LoginOptions {
  /** Shows the code to the user. Polling starts when it returns. */
  onCode(code: DeviceCode): Awaitable<void>;
  /** Ends the login, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Default: the global `fetch`, which ignores proxy settings. */
  fetch?: typeof fetch;
  /** Overrides the profile's client id and its `clientIdEnvVar`. */
  clientId?: string;
}

async function poll(server: LoginServer, code: string, interval: number, deadline: number): Promise<SavedLogin> {
  const { profile, signal } = server;
  const ended = (what: string, code: string): ProviderError =>
    new ProviderError('auth', `The login to ${profile.name} ${what}. Log in again to get a new code.`, {
      provider: profile.name,
      code,
    });
  for (let seconds = interval; ; ) {
    const wait = Math.max(0, Math.min(seconds * 1000, deadline - Date.now()));
    await sleep(wait, undefined, { signal }).catch(() => signal?.throwIfAborted());
    if (wait < seconds * 1000) break;
    try {
      return await redeemDeviceCode(server, code);
    } catch (error) {
      if (!(error instanceof ProviderError)) throw error;
      if (error.code === 'expired_token') break;
      if (error.code === 'access_denied') throw ended('was denied', error.code);
      if (error.code === 'authorization_pending') continue;
      const passing = error.code === 'slow_down' || (error.retryable && error.kind !== 'invalid_response');
      if (!passing) throw error;
      seconds += STEP_SECONDS;
    }
  }
  throw ended('expired before it was approved', 'expired_token');
}

/** Runs a profile's device-code login until the user approves it. */
export async function deviceLogin(profile: ProviderProfile, options: LoginOptions, env: Env): Promise<SavedLogin> {
  const { name: provider, oauth: login } = profile;
  if (!login) throw new ProviderError('config', `${provider} has no browser login. Save a key instead.`, { provider });
  const clientId = options.clientId || (login.clientIdEnvVar && env[login.clientIdEnvVar]?.trim()) || login.clientId;
  const server = { profile, login, clientId, fetch: options.fetch ?? fetch, signal: options.signal };

  const code = await requestDeviceCode(server);
  const deadline = Date.now() + Math.min(code.expires_in, LONGEST_WAIT_SECONDS) * 1000;
  await options.onCode({
    userCode: printable(code.user_code),
    verificationUri: secureUrl(code.verification_uri, profile),
    verificationUriComplete: code.verification_uri_complete && secureUrl(code.verification_uri_complete, profile),
    expiresAt: new Date(deadline),
  });
  return poll(server, code.device_code, code.interval ?? STEP_SECONDS, deadline);
}

import type { DeviceCode } from '@hermes/provider-auth';
import type { ProviderProfile } from '@hermes/provider-core';
import { credentialOf } from './credential.js';
import { refuse } from './failure.js';
import { readStdin, readStdinIfGiven } from './input/stdin.js';
import type { Setup } from './setup.js';
import { startProgress } from './terminal/progress.js';
import { done, note, stderr, warn } from './terminal/screen.js';

async function inBrowser({ credentials, env }: Setup, profile: ProviderProfile): Promise<void> {
  const { createClient } = await import('@hermes/provider-client');
  let stopProgress = startProgress(`Asking ${profile.displayName} for a code`);
  function onCode({ userCode, verificationUri, verificationUriComplete, expiresAt }: DeviceCode): void {
    stopProgress();
    stderr.line('Open ', ['cyan', verificationUriComplete ?? verificationUri]);
    stderr.line('and confirm the code ', ['bold', userCode]);
    stopProgress = startProgress(`Waiting for approval, until ${expiresAt.toLocaleTimeString()}`);
  }
  await credentials.login(profile, { onCode, fetch: createClient({ env }).fetch }).finally(() => stopProgress());
}

/** The key that the user pipes in or types, or `undefined` when they are to log in through a browser. */
async function givenKey(profile: ProviderProfile, withKey: boolean): Promise<string | undefined> {
  if (profile.oauth && !withKey)
    return (await readStdinIfGiven('Use --with-key to wait for a key.')).trim() || undefined;
  if (!process.stdin.isTTY) return readStdin();
  if (profile.signupUrl) note(`Get one at ${profile.signupUrl}`);
  const { askSecret } = await import('./terminal/prompts.js');
  return askSecret(
    `${profile.authType === 'api_key' || profile.oauth ? 'API key' : 'Token'} for ${profile.displayName}`,
  );
}

/** Gets a credential from the user, and saves it. */
export async function logIn(setup: Setup, profile: ProviderProfile, withKey = false): Promise<void> {
  const { credentials } = setup;
  if (profile.adoptsHostRules && !profile.baseUrl) {
    const fix = 'Name the endpoint under providers in config.yaml and log in to that, or use --key-env.';
    refuse(`${profile.name} stands for any URL, so a saved key could reach the wrong server. ${fix}`);
  }
  // A store that cannot be read is reported before the user fetches a key.
  await credentials.list();
  const key = await givenKey(profile, withKey);
  await (key === undefined ? inBrowser(setup, profile) : credentials.saveKey(profile, key));
  done(`Saved the ${key === undefined ? 'login' : 'key'} for ${profile.name} in ${credentials.path}`);
  const { from, variable } = await credentialOf(setup, profile);
  if (from === 'environment') warn(`${variable} is set, and is used first. Unset it to use what you saved.`);
  if (from === 'config') warn('The key in its settings is used first. Remove api_key there to use what you saved.');
}

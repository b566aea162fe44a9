import { type DeviceCodeLogin, type KeyRequest, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import type { SavedLogin } from './format.js';
import type { StoreFile } from './store-file.js';

/** The codes that say a refresh token will never work again. */
const REVOKED = /^(invalid_grant|invalid_token|refresh_token_\w+)$/;

export function expiresWithin({ expiresAt = Infinity }: SavedLogin, seconds: number): boolean {
  return expiresAt <= Date.now() + seconds * 1000;
}

export function loginNeeded(provider: string, what: string, code?: string): ProviderError {
  const message = `The saved login for ${provider} ${what}. Run: hermes-providers login ${provider}`;
  return new ProviderError('auth', message, { provider, code });
}

/**
 * Replaces the login that held `stale`, under the lock, and returns what is saved afterwards. A refresh token may
 * work only once, so whoever waited for the lock adopts the holder's token, and a new one is saved before it is used.
 */
export async function renew(
  file: StoreFile,
  profile: ProviderProfile,
  login: DeviceCodeLogin,
  stale: SavedLogin,
  { fetch }: KeyRequest,
): Promise<SavedLogin | undefined> {
  const { redeemRefreshToken } = await import('./oauth.js');
  const name = profile.name.toLowerCase();
  return file.locked(async (save) => {
    const saved = file.read().get(name);
    if (saved?.type !== 'oauth' || saved.tokenUrl !== login.tokenUrl) return undefined;
    const replaced = saved.accessToken !== stale.accessToken || saved.expiresAt !== stale.expiresAt;
    if (replaced && !expiresWithin(saved, 0)) return saved;
    if (!saved.refreshToken) throw loginNeeded(profile.name, 'has ended');
    try {
      const renewed = await redeemRefreshToken({ profile, login, clientId: saved.clientId, fetch }, saved.refreshToken);
      save((entries) => entries.set(name, renewed));
      return renewed;
    } catch (error) {
      if (!(error instanceof ProviderError) || error.kind !== 'auth') throw error;
      if (REVOKED.test(error.code ?? '')) save((entries) => entries.set(name, { ...saved, refreshToken: undefined }));
      throw loginNeeded(profile.name, `could not be renewed (${error.code ?? `HTTP ${error.status}`})`, error.code);
    }
  });
}

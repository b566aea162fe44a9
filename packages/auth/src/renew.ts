import { type DeviceCodeLogin, type KeyRequest, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { renewalTime } from '@hermes/provider-core/hooks';
import type { SavedLogin } from './format.js';
import type { StoreFile } from './store-file.js';

const REFRESH_MARGIN_SECONDS = 120;
/** The codes that say a refresh token will never work again. */
const REVOKED = /^(invalid_grant|invalid_token|refresh_token_\w+)$/;

export const hasExpired = ({ expiresAt = Infinity }: SavedLogin): boolean => expiresAt <= Date.now();

/** Whether it is time to renew a login. One that cannot be renewed is used until it expires. */
export function isDue(
  { issuedAt = 0, expiresAt = Infinity, refreshToken }: SavedLogin,
  login: DeviceCodeLogin,
): boolean {
  const margin = refreshToken ? (login.refreshMarginSeconds ?? REFRESH_MARGIN_SECONDS) : 0;
  return renewalTime(issuedAt, expiresAt, margin * 1000) <= Date.now();
}

export function loginNeeded(provider: string, what: string, code?: string): ProviderError {
  const message = `The saved login for ${provider} ${what}. Run: hermes-providers login ${provider}`;
  return new ProviderError('auth', message, { provider, code });
}

/**
 * Refreshes the `stale` login under the file's lock, and returns what is saved afterwards. A refresh token may work only
 * once, so it is used only when the new one can be saved, and a process that waited for the lock takes the new token.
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
  return file.locked(async () => {
    const saved = file.read().get(name);
    if (saved?.type !== 'oauth' || saved.tokenUrl !== login.tokenUrl) return undefined;
    const replaced = saved.accessToken !== stale.accessToken || saved.expiresAt !== stale.expiresAt;
    if (replaced && !hasExpired(saved)) return saved;
    const { refreshToken, clientId } = saved;
    if (!refreshToken) throw loginNeeded(profile.name, 'has ended');
    try {
      const renewed = await file.withRoom(() => redeemRefreshToken({ profile, login, clientId, fetch }, refreshToken));
      file.saveRenewed(name, refreshToken, renewed);
      return renewed;
    } catch (error) {
      if (!(error instanceof ProviderError) || error.kind !== 'auth') throw error;
      if (REVOKED.test(error.code ?? '')) file.save((all) => all.set(name, { ...saved, refreshToken: undefined }));
      throw loginNeeded(profile.name, `could not be renewed (${error.code ?? `HTTP ${error.status}`})`, error.code);
    }
  });
}

import { join, resolve } from 'node:path';
import {
  type CredentialStore,
  type Env,
  type KeyRequest,
  ProviderError,
  type ProviderProfile,
} from '@hermes/provider-core';
import { hermesHome } from '@hermes/provider-core/node';
import type { LoginOptions } from './device-login.js';
import type { SavedKey, SavedLogin } from './format.js';
import { hasExpired, isDue, loginNeeded, renew } from './renew.js';
import { StoreFile } from './store-file.js';

const LONGEST_KEY = 16_384;

export interface FileStoreOptions {
  /** Default: `provider-credentials.json` in `$HERMES_HOME`. */
  path?: string;
  /** Where `HERMES_HOME` and a login's client id are read from. Default: `process.env`. */
  env?: Env;
}

/** One entry of the store, without its secret. */
export interface SavedCredential {
  /** The provider's name, in lower case. */
  provider: string;
  type: 'api_key' | 'oauth';
  /** When a login's access token expires, if that is known. */
  expiresAt?: Date;
  /** Whether a login can be renewed without the user. */
  renewable: boolean;
}

/** Keys and logins in one file that many processes can share. Each provider has at most one. */
export interface FileStore extends CredentialStore {
  readonly path: string;
  /** Saves an API key, or a token that the user got elsewhere. */
  saveKey(profile: ProviderProfile, key: string): Promise<void>;
  /** Runs the device-code login that the profile declares in `oauth`, and saves it. */
  login(profile: ProviderProfile, options: LoginOptions): Promise<void>;
  /** Forgets a provider's key or login, and says whether there was one. It takes a name, not an alias. */
  remove(provider: string): Promise<boolean>;
  list(): Promise<SavedCredential[]>;
}

/** The only origin that may get a custom endpoint's saved key. A vendor's key has none: it follows the user's base URL. */
function boundOrigin({ adoptsHostRules, baseUrl }: ProviderProfile): string | undefined {
  if (!adoptsHostRules) return undefined;
  return URL.canParse(baseUrl) ? new URL(baseUrl).origin : '';
}

function toSavedKey(profile: ProviderProfile, given: string): SavedKey {
  const refuse = (reason: string): ProviderError =>
    new ProviderError('config', `The key for ${profile.name} was not saved: ${reason}`, { provider: profile.name });
  const key = given.trim();
  const origin = boundOrigin(profile);
  if (!key) throw refuse('it is empty.');
  if (key.length > LONGEST_KEY) throw refuse(`it is longer than ${LONGEST_KEY} characters.`);
  if (/[^!-~]/.test(key)) throw refuse('it holds a space, a line break or a non-ASCII character. Give the key alone.');
  if (origin === '') throw refuse('this provider stands for any URL. Give the endpoint a name and a base URL first.');
  return { type: 'api_key', key, origin };
}

/**
 * The saved keys and logins in `$HERMES_HOME`. Nothing is read until it is needed.
 * @example
 * const client = createClient({ credentials: fileStore() });
 */
export function fileStore({ env = process.env, path }: FileStoreOptions = {}): FileStore {
  const file = new StoreFile(resolve(path ?? join(hermesHome(env), 'provider-credentials.json')));
  const renewals = new Map<string, Promise<SavedLogin | undefined>>();

  const find = (profile: ProviderProfile): SavedKey | SavedLogin | undefined =>
    file.read().get(profile.name.toLowerCase());
  const put = (profile: ProviderProfile, entry: SavedKey | SavedLogin): Promise<void> =>
    file.locked(() => file.save((entries) => entries.set(profile.name.toLowerCase(), entry)));

  async function peek(profile: ProviderProfile): Promise<string | undefined> {
    const saved = find(profile);
    if (saved?.type === 'api_key') return saved.origin === boundOrigin(profile) ? saved.key : undefined;
    return saved?.tokenUrl === profile.oauth?.tokenUrl ? saved?.accessToken : undefined;
  }

  async function getKey(profile: ProviderProfile, request: KeyRequest): Promise<string | undefined> {
    // Try again to save tokens that could not be written. If that fails too, they are still used from memory.
    if (file.hasUnsaved) await file.locked(() => file.save()).catch(() => {});
    const login = profile.oauth;
    const saved = login && find(profile);
    if (!login || saved?.type !== 'oauth') return peek(profile);
    if (saved.tokenUrl !== login.tokenUrl) throw loginNeeded(profile.name, 'came from another login server');
    const refused = request.rejected === saved.accessToken;
    if (!refused && !isDue(saved, login)) return saved.accessToken;

    const stillWorks = (): boolean => !refused && !hasExpired(saved);
    const id = `${profile.name} ${saved.accessToken}`;
    // The call that starts a renewal waits for it, so that a program does not exit before the new tokens are saved.
    if (renewals.has(id) && stillWorks()) return saved.accessToken;
    const renewal = renewals.get(id) ?? renew(file, profile, login, saved, request).finally(() => renewals.delete(id));
    renewals.set(id, renewal);
    try {
      return (await renewal)?.accessToken ?? (await peek(profile));
    } catch (error) {
      // A login server that is down, or a store that cannot be written, need not fail a call that the old token can make.
      const revoked = error instanceof ProviderError && error.kind === 'auth';
      if (!revoked && stillWorks()) return saved.accessToken;
      throw error;
    }
  }

  return {
    path: file.path,
    peek,
    getKey,
    saveKey: async (profile, key) => put(profile, toSavedKey(profile, key)),
    async login(profile, options) {
      // A corrupt store is reported before the user goes to the browser.
      file.read();
      const { deviceLogin } = await import('./device-login.js');
      await put(profile, await deviceLogin(profile, options, env));
    },
    async remove(provider) {
      const name = provider.toLowerCase();
      if (!file.read().has(name)) return false;
      await file.locked(() => file.save((entries) => entries.delete(name)));
      return true;
    },
    list: async () =>
      Array.from(file.read(), ([provider, saved]) => {
        const login = saved.type === 'oauth' ? saved : undefined;
        const expiry = login?.expiresAt === undefined ? {} : { expiresAt: new Date(login.expiresAt) };
        return { provider, type: saved.type, ...expiry, renewable: login?.refreshToken !== undefined };
      }).sort((a, b) => (a.provider < b.provider ? -1 : 1)),
  };
}

import type { Env, ProfileData } from './profile/data.js';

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
  peek(profile: ProfileData): Promise<string | undefined>;
  /** The saved key, or an access token that has been renewed if it needed to be. */
  getKey(profile: ProfileData, request: KeyRequest): Promise<string | undefined>;
}

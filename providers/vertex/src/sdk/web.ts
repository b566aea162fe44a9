import { ProviderError } from '@hermes/provider-core';

/** A worker cannot run Google's library. */
export function loadGoogleAuth(): never {
  throw new ProviderError('config', 'vertex can sign in to Google only on Node. Here, give an access token as apiKey.');
}

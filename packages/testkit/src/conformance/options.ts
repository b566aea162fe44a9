import type { Env, JsonObject, ManifestEntry } from '@hermes/provider-core';
import type { ServerOptions } from '../server/server.js';
import type { Recording } from './recording.js';

/**
 * What a provider needs in order to be checked. A package gives these as the default export of its
 * `./conformance` entry, and a plugin folder as that of `conformance.js` or `conformance.mjs`.
 */
export interface CheckOptions extends Pick<ServerOptions, 'dialects' | 'intercept'> {
  /** Default: the profile's `fallbackModels` and one model that it does not know. */
  models?: readonly string[];
  /** Variables beside the made-up key. The real environment is never read. */
  env?: Env;
  providerOptions?: JsonObject;
  /** The manifest entry to compare with the profile. `checkPackage` supplies it. */
  manifest?: ManifestEntry;
  /** A real exchange to replay in place of the scripted round trip. `checkPackage` supplies the folder's own. */
  recording?: Recording;
  /** How long each check may take. Default: 10,000. */
  timeoutMs?: number;
}

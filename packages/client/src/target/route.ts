import { type ApiMode, type Awaitable, type HookContext, ProviderError, type Route } from '@hermes/provider-core';
import { hostnameOf, pathOf, sameOrigin } from '@hermes/provider-core/hooks';
import { addressIn, DEFAULT_API_MODE, memo } from '@hermes/provider-core/internal';
import { checkedHeaders } from '../call/headers.js';
import { runHook } from './hooks.js';
import type { Endpoint } from './target.js';

/** Where one attempt goes, and how. */
export interface Destination {
  baseUrl: string;
  apiMode: ApiMode;
  /** The header that takes the key, when the profile names one. */
  authHeader: string | undefined;
  headers: Record<string, string> | undefined;
  rewritePath: Route['rewritePath'];
}

/** Checks a base URL, and reads the protocol that its path implies by convention. */
const inspectUrl = memo((baseUrl): { fault?: string; apiMode?: ApiMode } => {
  if (!/^https?:\/\//i.test(baseUrl) || !URL.canParse(baseUrl)) return { fault: 'must start with http:// or https://' };
  const { username, password } = new URL(baseUrl);
  if (username || password) return { fault: 'must not hold a user name or password. Use apiKey or headers' };
  return /\/anthropic(\/v1)?$/.test(pathOf(baseUrl)) ? { apiMode: 'anthropic_messages' } : {};
});

/** Whether `url` is on the machine that `address` names, or on this one when `address` names every interface. */
function completes(url: string, address: string): boolean {
  if (address.includes('://')) return false;
  const host = hostnameOf(`http://${address}`);
  return hostnameOf(url) === (['', '0.0.0.0', '[::]'].includes(host) ? '127.0.0.1' : host);
}

/** Asks the profile's `route` hook. `context` holds what applies unless the hook says otherwise. */
export function askForRoute({ profile, adopted }: Endpoint, context: HookContext): Awaitable<Route | undefined> {
  if (!profile.route) return undefined;
  // An endpoint that is known only by its URL gets its protocol from the URL, whatever the model.
  return runHook(profile, 'route', () => profile.route?.(adopted ? { ...context, model: '', rules: {} } : context));
}

/** Picks the base URL and the protocol, given what the profile's `route` hook has `chosen`. */
export function destinationOf(
  { profile, settings, userUrl }: Endpoint,
  context: HookContext,
  chosen: Route | undefined,
): Destination {
  // An address with no scheme, such as `gpu:8000`, is no URL until the profile has completed it.
  const moves =
    chosen?.baseUrl && (!userUrl || sameOrigin(chosen.baseUrl, userUrl) || completes(chosen.baseUrl, userUrl));
  const baseUrl = (moves && chosen.baseUrl) || context.baseUrl;
  if (!baseUrl) {
    const variable = profile.baseUrlEnvVar ? `Set ${profile.baseUrlEnvVar}, or pass` : 'Pass';
    throw new ProviderError('config', `${profile.name} needs a base URL. ${variable} baseUrl.`);
  }
  const url = inspectUrl(baseUrl);
  if (url.fault) {
    const { baseUrlEnvVar: variable = '' } = profile;
    const from =
      !settings.baseUrl && userUrl && userUrl === addressIn(context.env[variable]) ? `, from ${variable},` : '';
    throw new ProviderError('config', `The baseUrl of ${profile.name}${from} ${url.fault}.`);
  }
  // A profile with the default protocol has made no choice that the URL's path should not overrule.
  const byPath = profile.apiMode === DEFAULT_API_MODE ? url.apiMode : undefined;
  return {
    baseUrl,
    apiMode: settings.apiMode ?? chosen?.apiMode ?? byPath ?? profile.apiMode,
    authHeader: chosen?.authHeader ?? profile.authHeader,
    headers: chosen?.headers && checkedHeaders(chosen.headers),
    rewritePath: chosen?.rewritePath,
  };
}

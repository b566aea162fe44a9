import { type Env, type JsonObject, type ModelRules, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { hostnameOf } from '@hermes/provider-core/hooks';
import { addressIn } from '@hermes/provider-core/internal';
import { checkedHeaders } from '../call/headers.js';
import type { ProviderSettings } from '../call/options.js';
import { snapshot } from '../call/snapshot.js';
import { adoptHostRules } from './host-rules.js';
import { ruleLookup } from './model-rules.js';
import type { ClientState } from './state.js';

/** A provider as one client uses it: its profile, joined with the user's settings for it. */
export interface Endpoint {
  readonly profile: ProviderProfile;
  readonly settings: ProviderSettings;
  /**
   * The same object for endpoints with one URL and the same credentials, also in derived clients and in a call's own
   * fallbacks. Retry budgets, concurrency and lessons are kept under it.
   */
  readonly account: object;
  /** The base URL, if the user set it. */
  readonly userUrl: string | undefined;
  /** Whether the profile has no host of its own. */
  readonly anyUrl: boolean;
  /** Whether the profile's rules come from another one that owns the host. */
  readonly adopted: boolean;
  readonly providerOptions: JsonObject;
  readonly extraBody: JsonObject | undefined;
  readonly profileHeaders: Record<string, string>;
  readonly userHeaders: Record<string, string>;
  rulesOf(model: string): ModelRules;
}

/** One model at one endpoint. */
export interface Target {
  readonly endpoint: Endpoint;
  readonly model: string;
}

/** Fills in each `${VAR}` of a profile's URL. */
export function expandUrl(url: string, env: Env, provider: string): string {
  if (!url.includes('${')) return url;
  return url.replace(/\$\{(\w+)\}/g, (_, name: string, at: number) => {
    const value = env[name]?.trim();
    if (!value)
      throw new ProviderError('config', `${provider} needs ${name} for its URL. Set that variable.`, { provider });
    return at === 0 ? value : encodeURIComponent(value);
  });
}

export async function createEndpoint(
  { env, registry, options, accounts }: ClientState,
  settings: ProviderSettings,
  own: ProviderProfile,
): Promise<Endpoint> {
  const pinned =
    (own.baseUrlPinned || own.adoptsHostRules) && expandUrl(settings.baseUrl || own.baseUrl, env, own.name);
  const userUrl = settings.baseUrl || pinned || (own.baseUrlEnvVar && addressIn(env[own.baseUrlEnvVar])) || undefined;
  const owner = own.adoptsHostRules && userUrl ? await registry.getByHost(hostnameOf(userUrl)) : undefined;
  const profile = owner ? adoptHostRules(own, owner) : own;
  const { apiKey, headers, apiMode } = settings;
  const identity = [
    own.name,
    userUrl ?? own.baseUrl,
    apiMode,
    String(apiKey),
    headers,
    own.envVars.map((one) => env[one]),
  ];
  return {
    profile,
    settings,
    account: accounts.ensure(JSON.stringify(identity), () => ({})),
    userUrl,
    anyUrl: Boolean(own.adoptsHostRules && !own.baseUrl),
    adopted: owner !== undefined,
    providerOptions: { ...profile.providerOptions, ...settings.providerOptions },
    extraBody: snapshot(settings.extraBody, 'extraBody'),
    profileHeaders: checkedHeaders(profile.defaultHeaders),
    rulesOf: ruleLookup(options, profile),
    userHeaders: checkedHeaders(settings.headers),
  };
}

import { defineProvider, type Env, type JsonObject, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { hostnameOf, refuse, sameOrigin } from '@hermes/provider-core/hooks';
import { didYouMean, NO_CREDENTIALS, splitModel } from '@hermes/provider-core/internal';
import { checkedHeaders } from '../call/headers.js';
import type { ProviderSettings } from '../call/options.js';
import type { ClientState } from './state.js';

/** A provider as one client uses it: its profile, joined with the user's settings for it. */
export interface Target {
  profile: ProviderProfile;
  settings: ProviderSettings;
  /** Whether this is the client's own provider, and not a fallback. */
  primary: boolean;
  /** The base URL, if the user set it. */
  userUrl: string | undefined;
  /** Whether the profile has no host of its own. */
  anyUrl: boolean;
  /** Whether the profile's rules come from another one that owns the host. */
  adopted: boolean;
  providerOptions: JsonObject;
  profileHeaders: Record<string, string>;
  userHeaders: Record<string, string>;
  /** Whether the user's headers already carry a credential. */
  hasOwnAuth: boolean;
  /** When each rested key may be used again. */
  restingUntil: Map<string, number>;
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

/** `own`, with the request rules of the profile that owns its host, and none of that profile's credentials. */
function withRulesOf(owner: ProviderProfile, own: ProviderProfile): ProviderProfile {
  return {
    ...owner,
    ...NO_CREDENTIALS,
    ...{ keyOptional: undefined, modelsUrl: undefined, providerOptions: undefined },
    ...own,
    // In these, `own` holds only a default, or a guess about an unknown server.
    apiMode: own.apiMode === 'chat_completions' ? owner.apiMode : own.apiMode,
    supportsVision: own.supportsVision || owner.supportsVision,
    supportsVisionToolMessages: own.supportsVisionToolMessages && owner.supportsVisionToolMessages,
    reasoning: owner.reasoning,
    fetchModels: owner.fetchModels,
    defaultHeaders: { ...owner.defaultHeaders, ...own.defaultHeaders },
    extraBody: { ...owner.extraBody, ...own.extraBody },
    buildExtraBody: async (context) => ({
      ...(await owner.buildExtraBody?.(context)),
      ...own.extraBody,
      ...(await own.buildExtraBody?.(context)),
    }),
  };
}

/** A configured endpoint's key and headers were given for its own URL, and stay behind when another replaces it. */
function atUrl(profile: ProviderProfile, baseUrl: string | undefined): ProviderProfile {
  const moved = profile.adoptsHostRules && profile.baseUrl && baseUrl && !sameOrigin(profile.baseUrl, baseUrl);
  return moved ? defineProvider({ ...profile, ...NO_CREDENTIALS, baseUrl: '', defaultHeaders: {} }) : profile;
}

async function createTarget(state: ClientState, settings: ProviderSettings, own: ProviderProfile): Promise<Target> {
  const pinned =
    (own.baseUrlPinned || own.adoptsHostRules) && expandUrl(settings.baseUrl || own.baseUrl, state.env, own.name);
  const userUrl =
    settings.baseUrl || pinned || (own.baseUrlEnvVar && state.env[own.baseUrlEnvVar]?.trim()) || undefined;
  const owner = own.adoptsHostRules && userUrl ? await state.registry.getByHost(hostnameOf(userUrl)) : undefined;
  const profile = owner ? withRulesOf(owner, own) : own;
  const userHeaders = checkedHeaders(settings.headers);
  return {
    profile,
    settings,
    primary: settings === state.options,
    userUrl,
    anyUrl: Boolean(own.adoptsHostRules && !own.baseUrl),
    adopted: owner !== undefined,
    providerOptions: { ...profile.providerOptions, ...settings.providerOptions },
    profileHeaders: checkedHeaders(profile.defaultHeaders),
    userHeaders,
    hasOwnAuth: Object.keys(userHeaders).some((name) => /^authorization$|api-key$/.test(name)),
    restingUntil: new Map(),
  };
}

async function unknownProvider(state: ClientState, name: string): Promise<ProviderError> {
  const known = (await state.registry.entries()).flatMap((entry) => [entry.name, ...entry.aliases]);
  const fix =
    didYouMean(name, known) ||
    ' Install its package (such as @hermes/provider-<name> or @hermes/providers-all), or give a baseUrl.';
  return new ProviderError('config', `Unknown provider "${name}".${fix.replace('<name>', () => name.toLowerCase())}`, {
    provider: name,
  });
}

/** Each client owns its settings objects, so these targets live as long as it does. */
const targets = new WeakMap<ProviderSettings, Map<object | string, Promise<Target>>>();

/** The target for a name or a profile. An unknown name with a base URL is a generic endpoint. */
export async function resolveTarget(
  state: ClientState,
  settings: ProviderSettings,
  provider: NonNullable<ProviderSettings['provider']>,
): Promise<Target> {
  const found = typeof provider === 'string' ? ((await state.registry.get(provider)) ?? provider) : provider;
  if (typeof found === 'string' && !settings.baseUrl) throw await unknownProvider(state, found);
  const cache = targets.get(settings) ?? new Map<object | string, Promise<Target>>();
  let target = cache.get(found);
  if (!target) {
    const input =
      typeof found === 'string' ? { name: found.trim().replace(/\s+/g, '-'), adoptsHostRules: true } : found;
    target = createTarget(state, settings, atUrl(defineProvider(input), settings.baseUrl));
    targets.set(settings, cache.set(found, target));
    target.catch(() => cache.delete(found));
  }
  return target;
}

export async function resolveModel(
  state: ClientState,
  settings: ProviderSettings,
  text: string | undefined,
): Promise<{ target: Target; model: string }> {
  if (!text) throw new ProviderError('bad_request', 'The request names no model. Set model on it, or on the client.');
  const [provider, model] = settings.provider ? [settings.provider, text] : await splitModel(state, text);
  // Some protocols put the model in the path, where no escaping keeps these from naming a folder.
  if (model === '.' || model === '..') refuse('model', 'must be the id of a model.');
  return { target: await resolveTarget(state, settings, provider), model };
}

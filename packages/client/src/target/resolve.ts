import { type Awaitable, defineProvider, type ProfileInput, ProviderError } from '@hermes/provider-core';
import { BoundedCache, refuse, sameOrigin } from '@hermes/provider-core/hooks';
import { andThen, didYouMean, isPending, splitModel } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import type { Fallback, ProviderSettings } from '../call/options.js';
import { atUrl } from './host-rules.js';
import type { ClientState } from './state.js';
import { createEndpoint, type Endpoint, type Target } from './target.js';

type Named = string | ProfileInput;

/** Settings that say nothing, so that the client's `providers` decide. */
export const NO_SETTINGS: ProviderSettings = Object.freeze({});

async function unknownProvider({ registry, options }: ClientState, name: string): Promise<ProviderError> {
  const entries = await registry.entries();
  const known = [
    ...entries.flatMap((entry) => [entry.name, ...entry.aliases]),
    ...Object.keys(options.providers ?? {}),
  ];
  const fix = entries.some(({ source }) => source.layer === 'bundled')
    ? " Start the model with a provider's name, install a package that has this one, or give it a baseUrl."
    : ` Install its package (such as @hermes/provider-${name.toLowerCase()}), import @hermes/providers-all, or give it a baseUrl.`;
  return new ProviderError('config', `Unknown provider "${name}".${didYouMean(name, known) || fix}`, {
    provider: name,
  });
}

/** The profile for a name, or the name itself if no profile has it. */
const lookUp = ({ registry }: ClientState, provider: Named): Awaitable<Named> =>
  typeof provider === 'string' ? andThen(registry.get(provider), (profile) => profile ?? provider) : provider;

/** The entry of `providers` for a provider: under the name as written, or under another name of the same profile. */
async function entryFor(state: ClientState, written: Named): Promise<ProviderSettings | undefined> {
  const entries = Object.entries(state.options.providers ?? {});
  if (typeof written !== 'string' || !entries.length) return undefined;
  const exact = entries.find(([name]) => name.toLowerCase() === written.toLowerCase());
  if (exact) return exact[1];
  const profile = await state.registry.get(written);
  for (const [name, entry] of profile ? entries : [])
    if (!entry?.provider && (await state.registry.get(name).catch(() => undefined)) === profile) return entry;
  return undefined;
}

async function makeEndpoint(state: ClientState, own: ProviderSettings, written: Named): Promise<Endpoint> {
  const entry = await entryFor(state, written);
  // An entry's key and headers were given for its URL, and do not follow a target to another origin.
  const elsewhere = own.baseUrl && !sameOrigin(own.baseUrl, entry?.baseUrl ?? '');
  const settings = entry && !elsewhere ? { ...entry, ...compact(own) } : own;
  const found = await lookUp(state, entry?.provider ?? written);
  if (typeof found === 'string' && !settings.baseUrl) throw await unknownProvider(state, found);
  const input = typeof found === 'string' ? { name: found.trim().replace(/\s+/g, '-'), adoptsHostRules: true } : found;
  return createEndpoint(state, settings, atUrl(defineProvider(input), settings.baseUrl));
}

type Endpoints = BoundedCache<Named, Awaitable<Endpoint>>;
const endpoints = new WeakMap<ClientState, WeakMap<ProviderSettings, Endpoints>>();

function endpointsOf(state: ClientState, own: ProviderSettings): Endpoints {
  const bySettings = endpoints.get(state) ?? new WeakMap<ProviderSettings, Endpoints>();
  let known = bySettings.get(own);
  if (!known) {
    known = new BoundedCache();
    endpoints.set(state, bySettings.set(own, known));
  }
  return known;
}

/**
 * The endpoint for a name or a profile. `own` settings lie over the provider's entry in `providers`, and an unknown
 * name with a base URL is a generic endpoint.
 */
export function resolveEndpoint(state: ClientState, own: ProviderSettings, written: Named): Awaitable<Endpoint> {
  // Two entries of `providers` may name one profile, and each is an endpoint of its own.
  const isEntry = typeof written === 'string' && Object.hasOwn(state.options.providers ?? NO_SETTINGS, written);
  return andThen(isEntry ? written : lookUp(state, written), (key) => {
    const known = endpointsOf(state, own);
    const found = known.get(key);
    if (found) return found;
    const making = makeEndpoint(state, own, written);
    known.set(key, making);
    making.then(
      (endpoint) => known.set(key, endpoint),
      () => known.delete(key),
    );
    return making;
  });
}

const hasSettings = ({ model: _model, for: _for, weight: _weight, ...settings }: Fallback & { weight?: number }) =>
  Object.keys(settings).length > 0;

/** The settings under which to resolve a fallback or a pool's member. Those with none share their provider's endpoint. */
export const settingsOf = (entry: Fallback): ProviderSettings => (hasSettings(entry) ? entry : NO_SETTINGS);

/** The target that `text` names: `provider:model`, or a bare model id if the settings name the provider. */
export async function resolveTarget(state: ClientState, own: ProviderSettings, text: string): Promise<Target> {
  const [provider, model] = own.provider ? [own.provider, text] : await splitModel(state, text);
  // Some protocols put the model in the path, where no escaping keeps these from naming a folder.
  if (model === '.' || model === '..') refuse('model', 'must be the id of a model.');
  const endpoint = resolveEndpoint(state, own, provider);
  return { endpoint: isPending(endpoint) ? await endpoint : endpoint, model };
}

/** The settings for a request's own model: the client's if it has a `provider`, else none. */
export const clientSettings = ({ options }: ClientState): ProviderSettings =>
  options.provider ? options : NO_SETTINGS;

import {
  defineProvider,
  extendProvider,
  type JsonObject,
  ProviderError,
  type ProviderProfile,
  type Registry,
} from '@hermes/provider-core';
import { didYouMean, NO_CREDENTIALS } from '@hermes/provider-core/internal';
import { connect } from './connect.js';
import type { Connection } from './connection.js';
import { type Endpoint, extraBodyFor, providerName } from './endpoints.js';
import { isLaterProvider, ONCE_CUSTOM } from './first-providers.js';

/** The provider that stands for any URL. */
export const CUSTOM = 'custom';

/** The installed providers and the configured endpoints, before the default model's settings apply to one. */
export interface Providers {
  base: Registry;
  endpoints: Endpoint[];
  /** Settings for installed providers, by their names as written. */
  tunings: [provider: string, settings: Connection][];
  /** Options for every provider. Those that do not know one ignore it. */
  providerOptions: JsonObject | undefined;
  /** What variables put into the sections that belong to no one provider. */
  secrets: string[];
}

/** What a name stands for. */
export interface Identity {
  /** The profile's own name, in lower case. */
  name: string;
  endpoint?: Endpoint;
  known: boolean;
}

/** A provider's own name beats an endpoint, unless we added it later, and an endpoint beats an alias. It imports none. */
export async function identify({ base, endpoints }: Providers, written: string): Promise<Identity> {
  const prefixed = /^custom:/i.test(written);
  const asked = prefixed || !written.includes(':') ? providerName(written) : written.toLowerCase();
  const entries = await base.entries();
  const entry = entries.find(({ name }) => name.toLowerCase() === asked);
  const installed = asked === CUSTOM || entry !== undefined;
  const yields = prefixed || !installed || (entry && isLaterProvider(entry));
  const bare = prefixed ? asked.slice(CUSTOM.length + 1) : asked;
  const endpoint = yields ? endpoints.find(({ names }) => names.includes(bare)) : undefined;
  if (endpoint) return { name: `${CUSTOM}:${endpoint.names[0]}`, endpoint, known: true };
  const aliased = installed ? undefined : entries.find(({ aliases }) => aliases.includes(asked));
  return { name: aliased?.name.toLowerCase() ?? asked, known: installed || aliased !== undefined };
}

/** Says that a name is unknown, and which known one is near it. */
export async function unknownName({ base, endpoints }: Providers, name: string): Promise<string> {
  const installed = (await base.entries()).flatMap((entry) => [entry.name, ...entry.aliases]);
  const configured = endpoints.flatMap(({ names }) => names).flatMap((one) => [one, `${CUSTOM}:${one}`]);
  const hint = didYouMean(name, [...installed, ...configured]);
  return `is "${name}", which is neither installed nor an enabled endpoint.${hint || ' Install it, or give a base_url.'}`;
}

async function anyUrl(base: Registry): Promise<ProviderProfile> {
  return (await base.get(CUSTOM)) ?? defineProvider({ name: CUSTOM, adoptsHostRules: true });
}

function withExtraBodies(profile: ProviderProfile, endpoints: Endpoint[]): ProviderProfile {
  const relevant = endpoints.filter(({ connection }) => connection.extraBody);
  if (relevant.length === 0) return profile;
  return extendProvider(profile, {
    buildExtraBody: ({ baseUrl, model }) => extraBodyFor(relevant, baseUrl, model),
    getSecrets: () => relevant.flatMap(({ connection }) => connection.secrets ?? []),
  });
}

async function endpointProfile(
  { base, endpoints }: Providers,
  name: string,
  endpoint: Endpoint,
): Promise<ProviderProfile> {
  const { displayName, model, models, connection } = endpoint;
  const blank = extendProvider(await anyUrl(base), {
    ...NO_CREDENTIALS,
    name,
    displayName,
    adoptsHostRules: true,
    fallbackModels: [...new Set([model ?? [], models].flat())],
  });
  const namesakes = endpoints.filter(({ names }) => names.some((one) => endpoint.names.includes(one)));
  return withExtraBodies(connect(blank, { ...connection, extraBody: undefined }), namesakes);
}

async function plainProfile(providers: Providers, { name, endpoint }: Identity): Promise<ProviderProfile | undefined> {
  if (endpoint) return endpointProfile(providers, name, endpoint);
  if (name === CUSTOM) return withExtraBodies(await anyUrl(providers.base), providers.endpoints);
  const profile = await providers.base.get(name);
  return profile && ONCE_CUSTOM.includes(name) ? withExtraBodies(profile, providers.endpoints) : profile;
}

async function withTuning(
  providers: Providers,
  identity: Identity,
  profile: ProviderProfile,
): Promise<ProviderProfile> {
  for (const [name, settings] of providers.tunings) {
    if ((await identify(providers, name)).name === identity.name) return connect(profile, settings);
  }
  return profile;
}

/** The profile for an identity, reached as `connection` says. An unknown name with a URL is a generic endpoint. */
export async function profileOf(
  providers: Providers,
  identity: Identity,
  connection: Connection = {},
): Promise<ProviderProfile | undefined> {
  if (connection.fault) throw new ProviderError('config', connection.fault, { provider: identity.name });
  const profile =
    (await plainProfile(providers, identity)) ??
    (connection.baseUrl ? defineProvider({ name: identity.name, adoptsHostRules: true }) : undefined);
  const shared = providers.providerOptions && {
    providerOptions: { ...providers.providerOptions, ...connection.providerOptions },
  };
  const secrets = providers.secrets.length > 0 && { secrets: [...providers.secrets, ...(connection.secrets ?? [])] };
  return profile && connect(await withTuning(providers, identity, profile), { ...connection, ...shared, ...secrets });
}

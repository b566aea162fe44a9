import type { Env, ProviderEntry, ProviderProfile, Registry } from '@hermes/provider-core';
import { hostnameOf } from '@hermes/provider-core/hooks';
import { keyFromEnv } from '@hermes/provider-core/internal';
import { CONNECTION_KEYS, type Connection, hasKey, layered, readConnection } from './connection.js';
import { endpointFor, endpointsAt, providerName } from './endpoints.js';
import { isLaterProvider, ONCE_CUSTOM } from './first-providers.js';
import { CUSTOM, identify, type Providers, unknownName } from './providers.js';
import type { Override } from './registry.js';
import { type Keys, keysNamed, Section } from './section.js';

export const MODEL_KEYS: Keys = {
  default: ['model', 'name'],
  ...keysNamed('provider', 'context_length', 'aliases'),
  ...CONNECTION_KEYS,
};

const AUTO = 'auto';
/** It serves the most models, so `auto` tries its key first. */
const FIRST_CHOICE = 'openrouter';

/** A model at a provider, with the settings for reaching it. */
export interface Choice extends Override {
  /** The provider as the file names it. */
  provider: string;
  model: string | undefined;
  section: Section;
}

/** The profiles that may have a key in `env`. A bundled provider is imported only if one of its variables is set. */
async function profilesWithKeys(base: Registry, entries: ProviderEntry[], env: Env): Promise<ProviderProfile[]> {
  const loads = entries.map(async ({ name }) => {
    const isUnset = (await base.outline?.(name))?.envVars.every((variable) => !env[variable]);
    return isUnset ? undefined : base.get(name).catch(() => undefined);
  });
  return (await Promise.all(loads)).filter((profile) => profile !== undefined);
}

/** The provider that `auto` means: the owner of the URL if there is one, else one whose key is set. */
async function chooseByKey({ base, endpoints }: Providers, section: Section, own: Connection): Promise<string> {
  const { baseUrl } = own;
  const variable = (profile?: ProviderProfile): string | undefined =>
    profile && keyFromEnv(profile, section.source.env)?.variable;
  if (baseUrl) {
    const owner = await base.getByHost(hostnameOf(baseUrl));
    if (!owner || owner.autoSelect === false || !/^https:/i.test(baseUrl)) return CUSTOM;
    // If no key is given anywhere, the host's owner is still chosen: it may have a saved key, or can say which to set.
    const hasOwnKey = hasKey(own) || own.headers || endpointsAt(endpoints, baseUrl).length > 0;
    return hasOwnKey && !variable(owner) ? CUSTOM : owner.name;
  }
  // A broken plugin that claims it must fail the call, not hand the traffic to another vendor.
  if (await base.get(FIRST_CHOICE).then(variable, () => true)) return FIRST_CHOICE;
  const entries = await base.entries();
  // A general token, such as GITHUB_TOKEN, is often set for other work and does not choose a provider.
  const ready = (await profilesWithKeys(base, entries, section.source.env)).filter(
    (profile) => profile.baseUrl && profile.autoSelect !== false && variable(profile)?.endsWith('_KEY'),
  );
  const later = entries.filter(isLaterProvider).map(({ name }) => name);
  const first = ready.find(({ name }) => !later.includes(name)) ?? ready[0];
  if (!first)
    section.fail(
      [],
      'names no provider, and no key is set that picks one. Set model.provider, or run "hermes-providers pick".',
    );
  else if (ready.some((other) => variable(other) !== variable(first))) {
    section.warn([], `names no provider, and several keys are set. Using ${first.name}. Set model.provider to choose.`);
  }
  return first?.name ?? AUTO;
}

/** Plain `custom` at an endpoint's URL is that endpoint, so it has the endpoint's key, headers and protocol. */
function inherited({ endpoints }: Providers, own: Connection, model = ''): Connection {
  const candidates = own.baseUrl ? endpointsAt(endpoints, own.baseUrl) : [];
  const endpoint = endpointFor(candidates, model) ?? candidates[0];
  return layered({ ...endpoint?.connection, extraBody: undefined }, own);
}

/**
 * Hermes Agent's first `config.yaml` has OpenRouter's URL, which is easily left there when `provider` is edited. The
 * new provider's key would follow it.
 */
async function refuseLeftoverUrl(
  providers: Providers,
  section: Section,
  provider: string,
  own: Connection,
): Promise<void> {
  if (!own.baseUrl || hasKey(own)) return;
  const host = hostnameOf(own.baseUrl);
  if ((await providers.base.getByHost(host))?.name !== FIRST_CHOICE) return;
  const { name, endpoint } = await identify(providers, provider);
  const usual = endpoint?.connection.baseUrl ?? (await providers.base.get(name).catch(() => undefined))?.baseUrl;
  if (!usual || name === FIRST_CHOICE || hostnameOf(usual) === host) return;
  const fix = 'Remove it, or name the key to send there in key_env.';
  section.fail([section.key('base_url')], `is at ${FIRST_CHOICE}, but the provider is ${provider}. ${fix}`);
}

/** Joins a provider's name, a model and the settings in `section`. */
export async function choose(
  providers: Providers,
  section: Section,
  provider: string,
  model: string | undefined,
  own: Connection,
): Promise<Choice> {
  const identity = await identify(providers, provider);
  const connection = [CUSTOM, ...ONCE_CUSTOM].includes(identity.name) ? inherited(providers, own, model) : { ...own };
  if (!identity.known && !own.baseUrl && section.faults.length === 0) {
    // An unknown provider is only a warning, since the application may register it later. An unknown `custom:name` is
    // an error, or the name would be read as the start of a model's id.
    const faults = provider.startsWith(`${CUSTOM}:`) ? section.faults : [];
    section.fail([section.key('provider')], await unknownName(providers, provider), faults);
  }
  if (section.faults[0]) connection.fault = section.faults[0];
  return { provider, identity, connection, model: model ?? identity.endpoint?.model, section };
}

/** Splits `provider:model` where the first part is known, since a bare id may hold colons too. */
export async function split(providers: Providers, model: string): Promise<[string, string] | undefined> {
  const parts = model.split(':');
  for (const length of [2, 1]) {
    const provider = parts.slice(0, length).join(':');
    if (parts[length] && (await identify(providers, provider)).known) return [provider, parts.slice(length).join(':')];
  }
  return undefined;
}

/** The `model` section. It is empty when the file gives just the model's id there. */
export function modelSection(root: Section): Section {
  const written = root.raw('model');
  return new Section(root.source, [root.key('model')], typeof written === 'object' ? written : undefined, MODEL_KEYS);
}

function defaultId(root: Section, section: Section): string | undefined {
  return typeof root.raw('model') === 'object' ? section.text('default') : root.text('model', section.faults);
}

/** The alias that the default model names, unless `model` also says where the default is. */
export function aliasAsDefault(root: Section, aliases: readonly string[]): string | undefined {
  const section = modelSection(root);
  const id = defaultId(root, section)?.toLowerCase();
  const located = section.raw('base_url') ?? section.text('provider')?.replace(/^auto$/i, '');
  return located ? undefined : aliases.find((name) => name.toLowerCase() === id);
}

export async function readDefaultModel(providers: Providers, root: Section): Promise<Choice | undefined> {
  const section = modelSection(root);
  let model = defaultId(root, section);
  const connection = readConnection(section);
  const named = [section.text('provider'), root.source.env.HERMES_INFERENCE_PROVIDER];
  let provider = named.find((name) => name?.trim() && providerName(name) !== AUTO);
  if (!provider && !model && Object.keys(connection).length === 0) return undefined;
  if (!provider && model && !connection.baseUrl)
    [provider, model] = (await split(providers, model)) ?? [undefined, model];
  if (!provider && !connection.baseUrl && hasKey(connection)) {
    section.fail([], 'has a key but does not say whose it is. Set model.provider or model.base_url.');
  }
  provider ??= section.faults[0] ? AUTO : await chooseByKey(providers, section, connection);
  await refuseLeftoverUrl(providers, section, providerName(provider), connection);
  const choice = await choose(providers, section, providerName(provider), model, connection);
  const length = section.number('context_length', 1);
  if (length && choice.model)
    choice.connection.contextLengths = { ...choice.connection.contextLengths, [choice.model]: length };
  return choice;
}

import { type Client, type ClientOptions, createClient } from '@hermes/provider-client';
import { defaultRegistry, defineProvider, extendProvider, type ProviderProfile } from '@hermes/provider-core';
import { sameOrigin } from '@hermes/provider-core/hooks';
import { refuse } from './failure.js';
import { isDefaultModel, readModelName } from './model-name.js';
import { requireProfile, type Setup } from './setup.js';

/** The flags that say how to reach one provider. */
export interface EndpointFlags {
  baseUrl?: string;
  apiMode?: string;
  keyEnv?: string;
}

/** A client for one provider. */
export interface Connection {
  client: Client;
  profile: ProviderProfile;
  /** The URL that the flags gave it. */
  baseUrl?: string;
}

export interface ModelConnection extends Connection {
  model: string;
}

async function profileAt(setup: Setup, name: string, baseUrl: string | undefined): Promise<ProviderProfile> {
  if (!baseUrl) return requireProfile(setup, name);
  let profile = await setup.registry.get(name);
  // What config.yaml gives `custom` is for that one server, so another server gets none of its key or headers.
  if (profile?.name === 'custom' && profile.baseUrl && !sameOrigin(profile.baseUrl, baseUrl)) {
    profile = await defaultRegistry().get('custom');
  }
  return profile ?? defineProvider({ name, adoptsHostRules: true });
}

/**
 * Node 20 optimises the WebAssembly of the HTTP parser after the first reply, and cannot exit until that is done, which
 * takes 100 ms. With this budget it does so only in a process that has parsed a great deal.
 */
function postponeOptimising(): void {
  if (!process.versions.v8.startsWith('11.')) return;
  process.getBuiltinModule('node:v8').setFlagsFromString('--wasm-tiering-budget=2000000000');
}

export async function connect(
  setup: Setup,
  name: string,
  { baseUrl, apiMode, keyEnv }: EndpointFlags,
  options: ClientOptions = {},
): Promise<Connection> {
  const found = await profileAt(setup, name, baseUrl);
  const profile = keyEnv
    ? extendProvider(found, { envVars: [keyEnv], keyOptional: false, getApiKey: undefined })
    : found;
  postponeOptimising();
  const client = createClient({
    ...setup,
    // This client takes bare model ids, which an alias must not capture. `connectTo` adds the fallbacks.
    aliases: undefined,
    fallbacks: [],
    model: undefined,
    provider: profile,
    baseUrl,
    apiMode,
    ...options,
  });
  return { client, profile, baseUrl };
}

/** Connects to one model. Only the default model has fallbacks, and not when the flags aim it at another server. */
export async function connectTo(
  setup: Setup,
  [provider, model]: [provider: string, model: string],
  flags: EndpointFlags,
  options?: ClientOptions,
): Promise<ModelConnection> {
  const usual = !flags.baseUrl && (await isDefaultModel(setup, provider, model));
  const fallbacks = usual ? setup.fallbacks.map((fallback) => ({ model: fallback.model })) : [];
  return { ...(await connect(setup, provider, flags, { fallbacks, ...options })), model };
}

/** Connects to the model that was asked for, or to the default one. */
export async function connectModel(
  setup: Setup,
  asked: string | undefined,
  flags: EndpointFlags,
  options?: ClientOptions,
): Promise<ModelConnection> {
  const text = (asked ?? setup.model)?.trim();
  if (!text) refuse('No model is chosen. Give -m provider:model, or save a default with "hermes-providers pick".');
  return connectTo(setup, await readModelName(setup, text, flags.baseUrl), flags, options);
}

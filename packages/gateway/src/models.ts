import type { Client, ClientOptions } from '@hermes/provider-client';
import { defaultRegistry, type ErrorKind, ProviderError, type ProviderProfile } from '@hermes/provider-core';
import { hasOwnKey, needsKey } from '@hermes/provider-core/internal';

/** The options that the client was made with, which say where its providers and keys are. */
export type ModelSettings = Pick<ClientOptions, 'registry' | 'env' | 'credentials' | 'model' | 'fallbacks'>;

const REFUSED: ErrorKind[] = ['auth', 'permission'];

/** Whether the client takes a model id with no provider in front, as one with a `provider` option does. */
function takesBareIds(client: Client): Promise<boolean> {
  return client.buildRequest({ model: 'any', messages: [{ role: 'user', content: 'Hi' }] }).then(
    () => true,
    () => false,
  );
}

/** Whether the user has given a provider a key or, if it needs none, a URL. It uses no network. */
async function isSetUp(profile: ProviderProfile, settings: ModelSettings, own: boolean): Promise<boolean> {
  const { env = globalThis.process?.env ?? {}, credentials, model } = settings;
  if (await hasOwnKey(profile, env, credentials)) return true;
  if (needsKey(profile)) return false;
  const isDefault = [profile.name, ...profile.aliases].some((name) => model?.startsWith(`${name}:`));
  return own || isDefault || Boolean(profile.baseUrlEnvVar && env[profile.baseUrlEnvVar]);
}

async function modelsOf(client: Client, profile: ProviderProfile): Promise<string[]> {
  const { models, error } = await client.listModels(profile.name);
  const kind = error instanceof ProviderError ? error.kind : undefined;
  const unusable = kind === 'config' || (kind && REFUSED.includes(kind) && profile.supportsHealthCheck);
  return unusable ? [] : models.map(({ id }) => `${profile.name}:${id}`);
}

/**
 * The `provider:model` ids that a client can use: its default model, then the models of every provider that has a
 * key, a login or an endpoint of the user's. No other provider is contacted. A client with a `provider` has bare ids.
 * @example
 * const config = await loadConfig();
 * const client = createClient(config);
 * createGateway({ client, token, models: () => usableModels(client, config) });
 */
export async function usableModels(client: Client, settings: ModelSettings = {}): Promise<string[]> {
  if (await takesBareIds(client)) return (await client.listModels()).models.map(({ id }) => id);

  const { registry = defaultRegistry(), model, fallbacks = [] } = settings;
  const lists = await Promise.allSettled(
    (await registry.entries()).map(async ({ name, source }) => {
      const profile = await registry.get(name);
      const own = source.layer !== 'bundled' && !source.origin.startsWith('@hermes/');
      return profile && (await isSetUp(profile, settings, own)) ? modelsOf(client, profile) : [];
    }),
  );
  // A fallback's own URL or key is not for callers to use by name. `config:` marks such a fallback from `config.yaml`.
  const plain = fallbacks.filter(
    ({ model, baseUrl, apiKey, provider }) => !baseUrl && !apiKey && !provider && !model.startsWith('config:'),
  );
  const live = lists.flatMap((list) => (list.status === 'fulfilled' ? list.value : []));
  return [...new Set([...(model ? [model] : []), ...plain.map((fallback) => fallback.model), ...live])];
}

import { type Env, type JsonObject, ProviderError } from '@hermes/provider-core';
import { compact, isObject } from '@hermes/provider-core/json';
import { conceal } from './conceal.js';
import { CONNECTION_KEYS, readConnection } from './connection.js';
import { type Choice, choose } from './default-model.js';
import { providerName } from './endpoints.js';
import type { Providers } from './providers.js';
import type { Keys, Section } from './section.js';

const FALLBACK_KEYS: Keys = { provider: [], model: [], ...CONNECTION_KEYS };

/** One of the client's `fallbacks`. */
export interface ConfigFallback {
  /** `provider:model`. */
  model: string;
  apiKey?: () => string;
  baseUrl?: string;
  apiMode?: string;
  headers?: Record<string, string>;
  extraBody?: JsonObject;
  providerOptions?: JsonObject;
}

/** `fallback_providers` and then `fallback_model`, without repeats. */
export async function readFallbacks(providers: Providers, root: Section): Promise<Choice[]> {
  const sections = ['fallback_providers', 'fallback_model'].flatMap((name) => {
    const value = root.raw(name);
    if (!isObject(value)) return root.children(name, FALLBACK_KEYS);
    return Object.values(value).some(Boolean) ? [root.child(name, FALLBACK_KEYS)] : [];
  });
  const choices = new Map<string, Choice>();
  for (const section of sections) {
    const [provider, model] = [section.text('provider'), section.text('model')];
    const connection = readConnection(section);
    if (!provider || !model) {
      section.warn([], 'needs both provider and model, so it is ignored.');
      continue;
    }
    const choice = await choose(providers, section, providerName(provider), model, connection);
    const key = JSON.stringify([choice.identity.name, model.toLowerCase(), connection.baseUrl?.replace(/\/$/, '')]);
    if (!choices.has(key)) choices.set(key, choice);
  }
  return [...choices.values()];
}

/** A fallback's settings as client options. */
export function toFallback({ provider, model: id, connection }: Choice, env: Env): ConfigFallback {
  const model = `${provider}:${id}`;
  const { baseUrl, apiMode, headers, extraBody, providerOptions, keyEnv } = connection;
  const fromEnv = (): string => {
    const key = keyEnv && env[keyEnv]?.trim();
    if (key) return key;
    throw new ProviderError('config', `The fallback ${model} needs an API key. Set ${keyEnv}.`, { provider });
  };
  const apiKey = connection.apiKey ?? (keyEnv ? fromEnv : undefined);
  const hidden = { headers: headers && conceal({ ...headers }) };
  return { model, ...compact({ apiKey, baseUrl, apiMode, ...hidden, extraBody, providerOptions }) };
}

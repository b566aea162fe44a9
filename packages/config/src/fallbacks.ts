import { isObject } from '@hermes/provider-core/json';
import { CONNECTION_KEYS, readConnection } from './connection.js';
import { type Choice, choose } from './default-model.js';
import { providerName } from './endpoints.js';
import type { Providers } from './providers.js';
import type { Keys, Section } from './section.js';

const FALLBACK_KEYS: Keys = { provider: [], model: [], ...CONNECTION_KEYS };

/** One of the client's `fallbacks`. */
export interface ConfigFallback {
  /** `provider:model`. One with settings of its own has a private provider, such as `config:fallback-1`. */
  model: string;
  /** The default model, which is the only one that it stands in for. Empty if there is none. */
  for: string;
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

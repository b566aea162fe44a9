import { isObject } from '@hermes/provider-core/json';
import { CONNECTION_KEYS, readConnection } from './connection.js';
import { type Choice, choose, modelSection, split } from './default-model.js';
import { providerName } from './endpoints.js';
import { CUSTOM, identify, type Providers } from './providers.js';
import { type Keys, Section } from './section.js';

const ALIAS_KEYS: Keys = { provider: [], model: [], ...CONNECTION_KEYS };

/** Splits `provider:model`, or Hermes Agent's `provider/model`, if the first part is a known provider. */
async function splitEitherWay(providers: Providers, text: string): Promise<[string, string] | undefined> {
  const [, provider, model] = /^([^/]+)\/(.+)$/.exec(text) ?? [];
  const bySlash = provider && model && (await identify(providers, provider)).known;
  return (await split(providers, text)) ?? (bySlash ? [provider, model] : undefined);
}

/** An alias that names no provider has `custom` if it gives a URL, and otherwise the default model's. */
async function readAlias(
  providers: Providers,
  section: Section,
  written: string | undefined,
  usual: string | undefined,
): Promise<Choice | undefined> {
  if (!written) return section.warn([], 'names no model, so it is ignored.');
  const connection = readConnection(section);
  const named = section.text('provider') ?? (connection.baseUrl && CUSTOM);
  const [provider, model] = named ? [named, written] : ((await splitEitherWay(providers, written)) ?? [usual, written]);
  if (!provider) return section.warn([], 'names no known provider, so it is ignored. Write it as provider:model.');
  return choose(providers, section, providerName(provider), model, connection);
}

/** The entries of `model_aliases` and then of `model.aliases`, by name. Names that differ only in case are one. */
export async function readAliases(providers: Providers, root: Section): Promise<Map<string, Choice>> {
  const model = modelSection(root);
  const usual = model.text('provider')?.replace(/^auto$/i, '');
  const aliases = new Map<string, Choice>();
  const seen = new Set<string>();
  for (const [parent, setting] of [
    [root, 'model_aliases'],
    [model, 'aliases'],
  ] as const) {
    for (const [key, value, within] of parent.entries(setting)) {
      const name = key.trim();
      if (seen.has(name.toLowerCase())) continue;
      const long = isObject(value);
      const section = new Section(root.source, [...parent.path, ...within], long ? value : undefined, ALIAS_KEYS);
      const written = long ? section.text('model') : section.textAt([], value)?.trim();
      const choice = await readAlias(providers, section, written, usual);
      if (!choice) continue;
      aliases.set(name, choice);
      seen.add(name.toLowerCase());
    }
  }
  return aliases;
}

import type { Env, Registry } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { readAliases } from './aliases.js';
import { aliasAsDefault, readDefaultModel } from './default-model.js';
import { type ConfigFallback, readFallbacks } from './fallbacks.js';
import { isLaterProvider } from './first-providers.js';
import { readModelRules } from './model-rules.js';
import type { ConfigOptions } from './options.js';
import { Overrides } from './overrides.js';
import { CUSTOM, type Providers } from './providers.js';
import type { ConfigReasoning } from './reasoning.js';
import { configRegistry } from './registry.js';
import { openSettings, readAgent } from './settings.js';

/** Options for `createClient`. Logging it shows no secret. */
export interface Config {
  /** The installed providers, with each configured endpoint as a profile named `custom:<name>`, and `model_rules`. */
  registry: Registry;
  /** The default, as `provider:model`. */
  model: string | undefined;
  /** They stand in for the default model, and for no other. */
  fallbacks: ConfigFallback[];
  /** The `provider:model` that each name in `model_aliases` stands for. */
  aliases?: Record<string, string>;
  /** The process environment over `.env`. */
  env: Env;
  reasoning?: ConfigReasoning;
  maxRetries?: number;
  /** Mistakes in the files, each with its place and its fix. */
  warnings: string[];
}

async function warnOfHiddenEndpoints(providers: Providers): Promise<void> {
  if (providers.endpoints.length === 0) return;
  const entries = (await providers.base.entries()).filter((entry) => !isLaterProvider(entry));
  const installed = new Set(entries.map(({ name }) => name.toLowerCase()));
  for (const { names, section } of providers.endpoints) {
    const name = names.find((one) => installed.has(one));
    if (name) section.warn([], `has the name of an installed provider, so only ${CUSTOM}:${name} reaches it.`);
  }
}

/**
 * Reads `config.yaml` and `.env` from `$HERMES_HOME`. Either may be missing. A file that cannot be parsed is a
 * `config` error; a mistake in one endpoint is an error only for a call to that endpoint.
 * @example
 * const client = createClient(await loadConfig());
 */
export async function loadConfig(options: ConfigOptions = {}): Promise<Config> {
  const { file, root, providers, env } = await openSettings(options);
  await warnOfHiddenEndpoints(providers);
  const overrides = new Overrides(providers);

  const named = await readAliases(providers, root);
  const defaultAlias = aliasAsDefault(root, [...named.keys()]);
  const primary = defaultAlias ? undefined : await readDefaultModel(providers, root);
  let model = primary && (await overrides.addDefault(primary));

  const aliases = new Map<string, string>();
  for (const [i, [name, choice]] of [...named].entries()) {
    const target = await overrides.add(choice, `alias-${i + 1}`);
    aliases.set(name, target).set(name.toLowerCase(), target);
    if (name === defaultAlias) model = target;
  }

  const fallbacks: ConfigFallback[] = [];
  for (const [i, choice] of (await readFallbacks(providers, root)).entries()) {
    fallbacks.push({ model: await overrides.add(choice, `fallback-${i + 1}`), for: model ?? '' });
    if (!model && i === 0) choice.section.warn([], 'is not used, because there is no default model to stand in for.');
  }

  const modelRules = await readModelRules(providers, root);
  const optional = compact({ aliases: compact(Object.fromEntries(aliases)), ...readAgent(root) });
  // The rules travel with the registry, so that the client's own `modelRules` add to them and do not replace them.
  const registry = Object.assign(configRegistry(providers, overrides.byName, file), compact({ modelRules }));
  return { registry, model, fallbacks, env, ...optional, warnings: [...new Set(root.source.warnings)] };
}

import type { Env, Reasoning, Registry } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { layered } from './connection.js';
import { type Choice, readDefaultModel } from './default-model.js';
import { type ConfigFallback, readFallbacks, toFallback } from './fallbacks.js';
import type { ConfigOptions } from './options.js';
import { createOverlay, type Override } from './overlay.js';
import { CUSTOM, identify, type Providers } from './providers.js';
import { openSettings, readAgent } from './settings.js';
import { readTimeout } from './timeout.js';

/** Options for `createClient`. Logging it shows no key. */
export interface Config {
  /** The installed providers, with each configured endpoint as a profile named `custom:<name>`. */
  registry: Registry;
  /** The default, as `provider:model`. */
  model: string | undefined;
  fallbacks: ConfigFallback[];
  /** The process environment over `.env`. */
  env: Env;
  reasoning?: Reasoning;
  maxRetries?: number;
  /** The default model's `request_timeout_seconds`. */
  timeoutMs?: number;
  /** Mistakes in the files, each with its place and its fix. */
  warnings: string[];
}

async function warnOfHiddenEndpoints(providers: Providers): Promise<void> {
  if (providers.endpoints.length === 0) return;
  const installed = new Set((await providers.base.entries()).map(({ name }) => name.toLowerCase()));
  for (const { names, section } of providers.endpoints) {
    const name = names.find((one) => installed.has(one));
    if (name) section.warn([], `has the name of an installed provider, so only ${CUSTOM}:${name} reaches it.`);
  }
}

/** Whether `provider:model` would read as another provider, as `custom:qwen:7b` does beside an endpoint named qwen. */
async function misreads(providers: Providers, { provider, model = '' }: Choice): Promise<boolean> {
  if (provider.includes(':') || !model.includes(':')) return false;
  return (await identify(providers, `${provider}:${model.split(':')[0]}`)).known;
}

/**
 * Reads `config.yaml` and `.env` from `$HERMES_HOME`. Either may be missing. A file that cannot be parsed is a
 * `config` error; a mistake in one endpoint is an error only for a call to that endpoint.
 * @example
 * const client = createClient(await loadConfig());
 */
export async function loadConfig(options: ConfigOptions = {}): Promise<Config> {
  const settings = await openSettings(options);
  const { file, root, providers, env } = settings;
  await warnOfHiddenEndpoints(providers);
  const overrides = new Map<string, Override>();

  /** Gives a choice a profile of its own, and returns the model string that reaches it. */
  function setApart(choice: Choice, role: string): string {
    const name = `config:${role}`;
    overrides.set(name, choice);
    return `${name}:${choice.model}`;
  }

  const primary = await readDefaultModel(providers, root);
  if (primary && Object.keys(primary.connection).length > 0) overrides.set(primary.identity.name, primary);
  let model = primary?.model && `${primary.provider}:${primary.model}`;
  if (primary && ((await misreads(providers, primary)) || (primary.connection.fault && !model))) {
    model = setApart(primary, 'default');
  }

  const fallbacks: ConfigFallback[] = [];
  for (const [i, choice] of (await readFallbacks(providers, root)).entries()) {
    const { baseUrl, fault, maxTokens } = choice.connection;
    const shared = choice.identity.name === primary?.identity.name ? primary.connection : {};
    // The default model's key and headers are for its own URL alone.
    const wouldBorrow = baseUrl && Object.keys(shared).some((one) => one !== 'baseUrl' && one !== 'contextLengths');
    const unknownEndpoint = !choice.identity.known && choice.provider.includes(':');
    if (wouldBorrow || unknownEndpoint || fault || maxTokens || (await misreads(providers, choice))) {
      const connection = layered(baseUrl ? {} : shared, choice.connection);
      fallbacks.push({ model: setApart({ ...choice, connection }, `fallback-${i + 1}`) });
    } else fallbacks.push(toFallback(choice, env));
  }

  const tuning = compact({ ...readAgent(root), timeoutMs: await readTimeout(settings, primary) });
  const warnings = [...new Set(root.source.warnings)];
  return { registry: createOverlay(providers, overrides, file), model, fallbacks, env, ...tuning, warnings };
}

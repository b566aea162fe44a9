import type { Alias, Client } from '@hermes/provider-client';
import { type Env, ProviderError } from '@hermes/provider-core';
import { didYouMean } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';
import { readTarget } from './aliases.js';
import type { GatewayConfig } from './options.js';
import type { Setting } from './reader.js';

const PROBE = 'it';

/** Why the client cannot route a name, or `undefined` if it can. It needs no key and uses no network. */
async function faultOf(client: Client, aliases: Record<string, Alias>, name: string): Promise<string | undefined> {
  try {
    await client.withOptions({ aliases, fallbacks: [] }).targetsOf(name);
    return undefined;
  } catch (error) {
    if (error instanceof ProviderError) return error.message.replace(`aliases.${PROBE}.targets[0].`, '');
    throw error;
  }
}

/** Refuses a target whose provider is unknown, and a key's model that nothing serves, before a request meets them. */
export async function checkNames(
  root: Setting,
  { models = {} }: GatewayConfig,
  client: Client,
  env: Env,
): Promise<void> {
  const names = Object.keys(models);
  const served = new Set(names);
  const itemsOf = (setting: Setting, name: string): Setting[] => setting.field(name)?.items() ?? [];

  async function checkTarget(setting: Setting, isFallback: boolean): Promise<void> {
    const target = readTarget(setting, env, true);
    // With a `*` in the provider's place, the caller names it.
    if (/^[^:]*\*/.test(target.model)) return;
    const namesAlias = isFallback && !target.provider && !target.model.includes(':');
    if (namesAlias && served.has(target.model)) return;
    const fault = await (namesAlias
      ? faultOf(client, models, target.model)
      : faultOf(client, { [PROBE]: { targets: [target] } }, PROBE));
    if (fault) setting.fail(`cannot be used. ${fault}`);
  }

  for (const [, alias] of root.field('models')?.entries() ?? []) {
    const isPool = isObject(alias.value);
    for (const target of isPool ? itemsOf(alias, 'targets') : [alias]) await checkTarget(target, false);
    for (const fallback of isPool ? itemsOf(alias, 'fallbacks') : []) await checkTarget(fallback, true);
  }
  for (const [, key] of root.field('keys')?.entries() ?? []) {
    for (const item of itemsOf(key, 'models')) {
      const name = item.text();
      if (!served.has(name) && !name.includes('*') && (await faultOf(client, models, name)))
        item.fail(`is neither a name under models nor a known provider:model.${didYouMean(name, names)}`);
      served.add(name);
    }
  }
}

import type { AliasTarget, Client } from '@hermes/provider-client';
import type { Env } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { didYouMean } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';
import { resolveTarget } from '../resolve-target.js';
import { readTarget } from './aliases.js';
import type { GatewayConfig } from './options.js';
import type { Setting } from './reader.js';

/** Why the client cannot route a model, or `undefined` if it can. */
function faultOf(routing: Promise<unknown>): Promise<string | undefined> {
  return routing.then(
    () => undefined,
    (error: unknown) => messageOf(error).replace(/aliases\.\w+\.targets\[0\]\./, ''),
  );
}

/** With a `*` in the provider's place, the caller names it. */
const ANY_PROVIDER = /^[^:]*\*/;

/** Refuses a target whose provider is unknown, and a key's model that nothing serves, before a request meets them. */
export async function checkNames(
  root: Setting,
  { models = {} }: GatewayConfig,
  client: Client,
  env: Env,
): Promise<void> {
  const itemsOf = (setting: Setting, name: string): Setting[] => setting.field(name)?.items() ?? [];
  const entriesOf = (name: string): [string, Setting][] => root.field(name)?.entries() ?? [];

  async function checkTarget(setting: Setting, target: AliasTarget): Promise<void> {
    const fault = !ANY_PROVIDER.test(target.model) && (await faultOf(resolveTarget(client, target)));
    if (fault) setting.fail(`cannot be used. ${fault}`);
  }

  // Keys and fallbacks may name aliases, which can be tried only once every target is known to be sound.
  const named = entriesOf('keys').flatMap(([, key]) =>
    itemsOf(key, 'models').map((item) => [item, item.text()] as const),
  );
  for (const [, alias] of entriesOf('models')) {
    const isPool = isObject(alias.value);
    const fallbacks = isPool ? itemsOf(alias, 'fallbacks') : [];
    for (const setting of [...(isPool ? itemsOf(alias, 'targets') : [alias]), ...fallbacks]) {
      const target = readTarget(setting, env, true);
      const namesAlias = fallbacks.includes(setting) && Object.keys(target).length === 1 && !target.model.includes(':');
      if (namesAlias) named.push([setting, target.model]);
      else await checkTarget(setting, target);
    }
  }
  for (const [model, price] of entriesOf('prices')) await checkTarget(price, { model });

  const aliased = client.withOptions({ aliases: models, fallbacks: [] });
  for (const [setting, name] of named) {
    if (!name.includes('*') && (await faultOf(aliased.targetsOf(name))))
      setting.fail(
        `is neither a name under models nor a known provider:model.${didYouMean(name, Object.keys(models))}`,
      );
  }
}

import {
  createRegistry,
  type ProviderEntry,
  type ProviderProfile,
  type ProviderSource,
  type Registry,
} from '@hermes/provider-core';
import type { Connection } from './connection.js';
import { CUSTOM, type Identity, identify, type Providers, profileOf } from './providers.js';

type Lookup = Promise<ProviderProfile | undefined>;

/** A provider with settings from the `model` section or a fallback. */
export interface Override {
  identity: Identity;
  connection: Connection;
}

/**
 * A registry in which the endpoints and `overrides` lie over `providers.base`, which it follows and never changes.
 * An override that is filed under another name than its provider's is a private copy, and is not listed.
 */
export function createOverlay(providers: Providers, overrides: Map<string, Override>, file: string): Registry {
  const { base, endpoints } = providers;
  const source: ProviderSource = { layer: 'config', origin: file };
  const own = createRegistry();
  let answers = new WeakMap<Lookup, { name: string; lookup: Lookup }>();

  async function resolve(asked: string): Lookup {
    const identity = await identify(providers, asked);
    const registered = (await own.get(asked)) ?? (await own.get(identity.name));
    if (registered) return registered;
    const override = overrides.get(identity.name);
    return profileOf(providers, override?.identity ?? identity, override?.connection);
  }

  /** The base answers with the same promise until it changes, so that promise is the cache's key. */
  function get(name: string): Lookup {
    const beneath = base.get(name);
    const known = answers.get(beneath);
    if (known?.name === name) return known.lookup;
    beneath.catch(() => undefined);
    const lookup = resolve(name);
    answers.set(beneath, { name, lookup });
    return lookup;
  }

  async function entries(): Promise<ProviderEntry[]> {
    const byName = new Map((await base.entries()).map((entry) => [entry.name.toLowerCase(), entry]));
    const installed = new Set([CUSTOM, ...byName.keys()]);
    const taken = new Set(endpoints.flatMap(({ names }) => names));
    for (const [name, entry] of byName)
      byName.set(name, { ...entry, aliases: entry.aliases.filter((one) => !taken.has(one)) });
    const cover = (name: string, aliases: readonly string[], by: ProviderSource): void => {
      const beneath = byName.get(name.toLowerCase());
      const shadows = beneath ? [beneath.source, ...beneath.shadows].filter((one) => one !== by) : [];
      byName.set(name.toLowerCase(), {
        name,
        aliases: [...new Set([...(beneath?.aliases ?? []), ...aliases])],
        source: by,
        shadows,
      });
    };
    for (const { names } of endpoints)
      cover(
        `${CUSTOM}:${names[0]}`,
        names.filter((one) => !installed.has(one)),
        source,
      );
    for (const [name, { identity, connection }] of overrides) {
      if (name === identity.name && (identity.known || !connection.fault)) cover(name, [], source);
    }
    for (const entry of await own.entries()) cover(entry.name, entry.aliases, entry.source);
    return [...byName.keys()].sort().map((name) => byName.get(name) as ProviderEntry);
  }

  return {
    get,
    entries,
    getByHost: async (hostname) => (await own.getByHost(hostname)) ?? base.getByHost(hostname),
    failures: () => base.failures(),

    register(profile) {
      answers = new WeakMap();
      return own.register(profile);
    },

    async list() {
      const profiles = await Promise.all((await entries()).map(({ name }) => get(name).catch(() => undefined)));
      return profiles.filter((profile) => profile !== undefined);
    },
  };
}

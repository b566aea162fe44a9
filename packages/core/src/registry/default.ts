import { defineProvider } from '../profile/define.js';
import type { ProfileInput, ProviderProfile } from '../profile/types.js';
import { createLayeredRegistry, type LayeredRegistry } from './registry.js';
import type { BundledProvider, ProfileOutline, Registry } from './types.js';

const SHARED = Symbol.for('hermes.provider-registry');

function shared(): LayeredRegistry {
  const holder = globalThis as { [SHARED]?: LayeredRegistry };
  holder[SHARED] ??= createLayeredRegistry(async (changed) => (await import('#discovery')).discover(changed));
  return holder[SHARED];
}

/** The registry that every copy of core in the process shares. It discovers plugins at its first lookup. */
export function defaultRegistry(): Registry {
  return shared();
}

/** Adds a profile to the default registry, above everything discovered. */
export function registerProvider(profile: ProfileInput): ProviderProfile {
  return shared().register(profile);
}

/** The profile with this name or alias, in any case, or `undefined`. Only that provider is imported. */
export function getProviderProfile(nameOrAlias: string): Promise<ProviderProfile | undefined> {
  return shared().get(nameOrAlias);
}

/** Every profile that loads, by name. It imports them all. */
export function listProviders(): Promise<ProviderProfile[]> {
  return shared().list();
}

/** Puts providers beneath every other layer of the default registry, without importing them. */
export function addBundledProviders(
  entries: readonly BundledProvider[],
  loadOutlines?: () => Promise<Record<string, ProfileOutline>>,
): void {
  let loaded: Promise<Record<string, ProfileOutline>> | undefined;
  const outlines = loadOutlines && (() => (loaded ??= loadOutlines()));
  shared().addBundled(
    entries.map((entry) => {
      let profile: Promise<ProviderProfile> | undefined;
      return {
        name: entry.name,
        aliases: entry.aliases,
        hostnames: entry.hostnames,
        source: { layer: 'bundled', origin: entry.package },
        outlines,
        load() {
          profile ??= entry.load().then((module) => defineProvider(module[entry.export ?? 'default'] as ProfileInput));
          return profile;
        },
      };
    }),
  );
}

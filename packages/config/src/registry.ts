import type { Registry } from '@hermes/provider-core';
import { overlayRegistry } from '@hermes/provider-core/internal';
import type { Connection } from './connection.js';
import { CUSTOM, type Identity, identify, type Providers, profileOf } from './providers.js';

/** A provider with settings from the `model` section, a fallback or an alias. */
export interface Override {
  identity: Identity;
  connection: Connection;
}

/**
 * The installed providers with the endpoints and `overrides` on top. An override that is stored under another name
 * than its provider's is a private copy, and is not listed.
 */
export function configRegistry(providers: Providers, overrides: Map<string, Override>, file: string): Registry {
  const endpoints = providers.endpoints.map(({ names }) => ({
    name: `${CUSTOM}:${names[0]}`,
    aliases: names.filter((name) => name !== CUSTOM),
  }));
  const adjusted = [...overrides]
    .filter(([name, { identity, connection }]) => name === identity.name && (identity.known || !connection.fault))
    .map(([name]) => ({ name }));

  return overlayRegistry(providers.base, {
    source: { layer: 'config', origin: file },
    // The first endpoint with a name wins, and claims are given weakest first.
    claims: [...endpoints.reverse(), ...adjusted],
    async nameOf(asked) {
      const { name, endpoint } = await identify(providers, asked);
      // An endpoint whose first name was taken by an earlier one is reached only by its second.
      return (await identify(providers, name)).endpoint === endpoint ? name : asked;
    },
    async load(name) {
      const identity = await identify(providers, name);
      const override = overrides.get(identity.name);
      return profileOf(providers, override?.identity ?? identity, override?.connection);
    },
  });
}

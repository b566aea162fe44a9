import type { Awaitable, Protocol, ProviderProfile } from '@hermes/provider-core';

export type LoadProtocol = NonNullable<ProviderProfile['protocol']>;

const loaded = new WeakMap<LoadProtocol, Awaitable<Protocol>>();

/** The protocol that `load` imports. Once it has arrived, there is nothing to wait for. */
export function loadOnce(load: LoadProtocol): Awaitable<Protocol> {
  const known = loaded.get(load);
  if (known) return known;
  const loading = load().then((module) => {
    const protocol = 'default' in module ? module.default : module;
    loaded.set(load, protocol);
    return protocol;
  });
  loaded.set(load, loading);
  return loading;
}

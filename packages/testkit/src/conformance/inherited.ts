import type { ProviderProfile } from '@hermes/provider-core';
import { isolate } from './isolate.js';
import type { CheckOptions } from './options.js';

/** `options` over those that come with the profile's protocol. A protocol that cannot load fails the checks later. */
export async function withInherited(profile: ProviderProfile, options: CheckOptions): Promise<CheckOptions> {
  const load = async (): Promise<CheckOptions | undefined> => {
    const loaded = await profile.protocol?.();
    const protocol = loaded && 'default' in loaded ? loaded.default : loaded;
    return (await protocol?.conformance?.())?.default;
  };
  const { dialects = [], env } = (await isolate({ env: {} }, load).catch(() => undefined)) ?? {};
  return { ...options, dialects: [...(options.dialects ?? []), ...dialects], env: { ...env, ...options.env } };
}

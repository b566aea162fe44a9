import type { ProfileInput, ProviderOptionsOf } from '@hermes/provider-core';
import type { ClientOptions, ProviderSettings } from './options.js';

/** `ClientOptions`, with `providerOptions` checked for the provider `Name` and for each of `Names` in `providers`. */
export interface TypedOptions<Name extends string, Names extends string>
  extends Omit<ClientOptions, 'provider' | 'providerOptions' | 'providers'> {
  /** A name, an alias or a profile. With it, `model` is the bare model id. */
  provider?: Name | ProfileInput;
  /** Read by the profile's hooks. */
  providerOptions?: ProviderOptionsOf<Name>;
  /**
   * Settings for several providers at once. An unknown name with a `baseUrl` is a generic endpoint.
   * @example { anthropic: { apiKey }, ollama: { baseUrl: 'http://gpu-box:11434' } }
   */
  providers?: {
    readonly [N in Names]: Omit<ProviderSettings, 'providerOptions'> & { providerOptions?: ProviderOptionsOf<N> };
  };
}

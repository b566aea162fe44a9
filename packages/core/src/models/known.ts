// What the compiler knows of providers. `@hermes/provider-models` fills these interfaces in, and any package may add to them.
import type { JsonObject } from '../json.js';

/** The model ids that editors complete, by the provider's name. */
// biome-ignore lint/suspicious/noEmptyInterface: other packages add to it.
export interface KnownModels {}

/** Each provider's own `providerOptions`, by name and by alias. */
// biome-ignore lint/suspicious/noEmptyInterface: other packages add to it.
export interface KnownProviderOptions {}

/** `provider:model`. Editors complete the known ones, and any string is accepted. */
export type ModelName = { [P in keyof KnownModels]: `${P}:${KnownModels[P]}` }[keyof KnownModels] | (string & {});

interface CommonProviderOptions {
  /** Chat Completions: the name under which the output cap is sent. */
  maxTokensField?: 'max_tokens' | 'max_completion_tokens';
  /** Context sizes by model id, for the catalogue. */
  contextLengths?: Readonly<Record<string, number>>;
}

/** The `providerOptions` of the provider with this name. An unknown provider takes any. */
export type ProviderOptionsOf<Name extends string> = Name extends keyof KnownProviderOptions
  ? KnownProviderOptions[Name] & CommonProviderOptions
  : JsonObject;

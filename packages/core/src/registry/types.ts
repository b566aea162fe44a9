import type { ModelRule } from '../models/types.js';
import type { ProfileInput, ProviderProfile } from '../profile/types.js';

/** Where profiles come from, weakest first. */
export const LAYERS = ['bundled', 'dependency', 'home-package', 'plugin-folder', 'plugin-file', 'code'] as const;

export type Layer = (typeof LAYERS)[number];

export interface ProviderSource {
  /** `config` is an endpoint or override from `config.yaml`. */
  layer: Layer | 'config';
  /** A package name or a file. */
  origin: string;
}

/** What a manifest says about a provider, which is enough to find it without importing it. */
export interface ManifestEntry {
  name: string;
  aliases?: readonly string[];
  hostnames?: readonly string[];
  /** The export that holds the profile. Default: the default export. */
  export?: string;
}

/** A manifest entry, with the way to import its package. */
export interface BundledProvider extends ManifestEntry {
  package: string;
  load(): Promise<Record<string, unknown>>;
}

/** The part of a profile that says how to set it up. It is enough to list a provider without importing it. */
export type ProfileOutline = Pick<
  ProviderProfile,
  | 'displayName'
  | 'apiMode'
  | 'baseUrl'
  | 'baseUrlEnvVar'
  | 'envVars'
  | 'keyOptional'
  | 'authType'
  | 'oauth'
  | 'operations'
>;

/** A provider that is known by name, whether or not it has been imported. */
export interface ProviderEntry {
  name: string;
  aliases: readonly string[];
  source: ProviderSource;
  /** The sources of the same name that lost to this one, strongest first. */
  shadows: ProviderSource[];
}

export interface PluginFailure {
  source: ProviderSource;
  /** Why it failed, with the file and line for YAML. */
  message: string;
  /** The names that cannot be looked up until it is fixed. */
  claims: readonly string[];
}

/** Turns names into profiles. Lookup ignores case, and a name beats another profile's alias. */
export interface Registry {
  /** The user's own model rules, such as those in `config.yaml`. They win over a profile's, and a client's over them. */
  readonly modelRules?: readonly ModelRule[];
  /** Adds a profile above everything discovered. The last writer of a name wins. */
  register(profile: ProfileInput): ProviderProfile;
  /** Imports only the provider asked for. It throws a `config` error if a broken plugin claims the name. */
  get(nameOrAlias: string): Promise<ProviderProfile | undefined>;
  /** The profile that owns a host, or one of its parent domains. */
  getByHost(hostname: string): Promise<ProviderProfile | undefined>;
  /** Every profile that loads, by name. It imports them all. */
  list(): Promise<ProviderProfile[]>;
  /** Every provider's names and source, from manifests alone. */
  entries(): Promise<ProviderEntry[]>;
  /** The outline of a bundled provider that nothing overrides. Any other provider must be imported with `get`. */
  outline?(name: string): Promise<ProfileOutline | undefined>;
  /** The plugins known to be broken. Call `list` first to include those that fail only when imported. */
  failures(): Promise<PluginFailure[]>;
}

import { messageOf } from '../errors.js';
import type { JsonObject } from '../json.js';
import type { ProviderProfile } from '../profile/types.js';
import type { Candidate } from '../registry/candidates.js';
import type { ManifestEntry, ProviderSource } from '../registry/types.js';

/** A package, folder or file that supplies providers. */
export interface Plugin {
  source: ProviderSource;
  /** Two plugins of one tier may not claim the same name. */
  tier: string;
  /** The claims that are known so far. */
  candidates: Candidate[];
  code?: PluginCode;
}

export interface PluginCode {
  /** The file to import. It throws if there is none. A linked package has `load` instead. */
  locate?(): string;
  /** Imports the code in a way that bundlers can follow. */
  load?(): Promise<JsonObject>;
  /** What to do if it fails to load, where the manifest shows a likely cause. */
  advice?(): string | undefined;
  /** What the manifest promises. Without one, the code must be imported to find out. */
  entries?: ManifestEntry[];
  /** For code without `entries`: its own name, and the files that hint at what it claims if it fails. */
  name?: string;
  files?: string[];
}

/** What importing a plugin gave. */
export interface Imported {
  exports: JsonObject;
  /** The profiles that it passed to `registerProvider`. */
  registered: ProviderProfile[];
  /** What it threw. */
  failure?: { error: unknown };
}

/** Imports a plugin once, and gives the outcome to `settle` before anyone else sees it. */
export type Importer = (plugin: Plugin, code: PluginCode, settle: (imported: Imported) => void) => Promise<Imported>;

export function newPlugin(source: ProviderSource, tier: string = source.layer): Plugin {
  return { source, tier, candidates: [] };
}

/** Makes each lookup of `names` fail instead of reaching a weaker provider. */
export function markBroken(plugin: Plugin, error: unknown, names: readonly string[] = []): Plugin {
  const { source, tier } = plugin;
  const fault = messageOf(error);
  for (const name of names.length ? new Set(names) : ['']) {
    plugin.candidates.push({ name, source, tier, fault, followsAlias: true, load: () => Promise.reject(error) });
  }
  return plugin;
}

const TIME_LIMIT_SECONDS = 10;

/** Fails an import that takes too long, so that a plugin cannot hang a lookup. */
export function withTimeLimit(module: Promise<JsonObject>, advice = ''): Promise<JsonObject> {
  return new Promise((resolve, reject) => {
    const fault = `it did not finish loading in ${TIME_LIMIT_SECONDS} seconds.${advice}`;
    const timer = setTimeout(() => reject(new Error(fault)), TIME_LIMIT_SECONDS * 1000);
    module.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

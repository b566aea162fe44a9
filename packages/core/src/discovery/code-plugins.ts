import { messageOf } from '../errors.js';
import { asObject, isObject, type JsonObject } from '../json.js';
import { isProfile } from '../profile/define.js';
import type { Candidate } from '../registry/candidates.js';
import type { ManifestEntry } from '../registry/types.js';
import { claimOf, declare } from './declaration.js';
import type { Imported, Importer, Plugin, PluginCode } from './plugin.js';

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A named export counts as a provider only if it cannot be mistaken for other data. */
export const looksLikeProfile = (value: unknown): boolean =>
  isProfile(value) || (isObject(value) && ('extends' in value || ('name' in value && 'baseUrl' in value)));

/** A module's exports, where CommonJS has put them under `default`. */
export function exportsOf(module: JsonObject): JsonObject {
  const inner = module.default;
  if (!isObject(inner) || 'name' in inner || 'extends' in inner) return module;
  const wraps = inner.__esModule || Object.keys(inner).length === 0 || Object.values(inner).some(looksLikeProfile);
  return wraps ? inner : module;
}

function promisedClaim(entry: ManifestEntry, { exports, registered, failure }: Imported): ReturnType<typeof claimOf> {
  if (failure) throw failure.error;
  const key = entry.export ?? 'default';
  const named = (value: unknown): boolean => sameName(String(asObject(value).name), entry.name);
  const exported = [exportsOf(exports)[key] ?? []].flat();
  const declaration = exported.find(named) ?? registered.findLast(named) ?? exported[0];
  if (!declaration) throw new Error(`its manifest promises "${entry.name}", but it has no ${key} export.`);
  return claimOf(declaration);
}

function manifestCandidates(
  plugin: Plugin,
  code: PluginCode,
  importPlugin: Importer,
  changed: () => void,
): Candidate[] {
  const entries = code.entries ?? [];
  const settle = ({ registered, failure }: Imported): void => {
    const unlisted = registered.filter(({ name }) => !failure && !entries.some((entry) => sameName(entry.name, name)));
    for (const profile of unlisted) declare(plugin, profile, profile.name);
    if (unlisted.length > 0) changed();
  };
  return entries.map((entry) => {
    let claim: ReturnType<typeof claimOf> | undefined;
    return {
      name: entry.name,
      aliases: entry.aliases,
      hostnames: entry.hostnames,
      source: plugin.source,
      tier: plugin.tier,
      async load(findBase) {
        const imported = await importPlugin(plugin, code, settle);
        try {
          claim ??= promisedClaim(entry, imported);
        } catch (error) {
          const advice = code.advice?.();
          throw advice ? new Error(`${advice} ${messageOf(error)}`) : error;
        }
        const profile = await claim.load(findBase);
        if (sameName(profile.name, entry.name)) return profile;
        throw new Error(`its manifest promises "${entry.name}", but the profile is named "${profile.name}".`);
      },
    };
  });
}

const listed = new WeakSet<Plugin>();

/** Adds the claims in each plugin's manifest, once. Loading one imports the plugin. */
export function claimManifests(plugins: readonly Plugin[], importPlugin: Importer, changed: () => void): void {
  for (const plugin of plugins) {
    if (!plugin.code || listed.has(plugin)) continue;
    listed.add(plugin);
    plugin.candidates.push(...manifestCandidates(plugin, plugin.code, importPlugin, changed));
  }
}

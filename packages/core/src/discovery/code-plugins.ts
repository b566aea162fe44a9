import { asObject, isObject, type JsonObject } from '../json.js';
import { isProfile } from '../profile/define.js';
import type { Candidate } from '../registry/candidates.js';
import type { ManifestEntry } from '../registry/types.js';
import { claimOf, declare } from './declaration.js';
import { type Imported, importPlugin } from './importer.js';
import { markBroken, namesIn, type Plugin, type PluginCode } from './plugin.js';

const sameName = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

/** A named export counts as a provider only if it cannot be mistaken for other data. */
const looksLikeProfile = (value: unknown): boolean =>
  isProfile(value) || (isObject(value) && ('extends' in value || ('name' in value && 'baseUrl' in value)));

/** A module's exports, where CommonJS has put them under `default`. */
function exportsOf(module: JsonObject): JsonObject {
  const inner = module.default;
  if (!isObject(inner) || 'name' in inner || 'extends' in inner) return module;
  const wraps = inner.__esModule || Object.keys(inner).length === 0 || Object.values(inner).some(looksLikeProfile);
  return wraps ? inner : module;
}

/** Imports a plugin that has no manifest, and declares whatever it exports or registers. */
export async function openPlugin(plugin: Plugin, code: PluginCode): Promise<void> {
  const name = code.name ?? '';
  await importPlugin(plugin, code, ({ exports, registered, failure }) => {
    const { default: main = [], ...named } = exportsOf(exports);
    const declarations = new Set([main, registered, Object.values(named).filter(looksLikeProfile)].flat());
    if (failure || declarations.size === 0) {
      const names = [name, ...registered.map((profile) => profile.name), ...(code.files ?? []).flatMap(namesIn)];
      markBroken(plugin, failure ? failure.error : 'it neither exports nor registers a provider profile.', names);
    } else for (const declaration of declarations) declare(plugin, declaration, name);
  });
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

/** The claims in a plugin's manifest. Loading one imports the plugin. */
export function manifestCandidates(plugin: Plugin, code: PluginCode, changed: () => void): Candidate[] {
  const entries = code.entries ?? [];
  const settle = ({ registered, failure }: Imported): void => {
    const unlisted = registered.filter(({ name }) => !failure && !entries.some((entry) => sameName(entry.name, name)));
    for (const profile of unlisted) declare(plugin, profile, profile.name);
    if (unlisted.length > 0) changed();
  };
  return entries.map((entry) => {
    let claim: ReturnType<typeof claimOf> | undefined;
    return {
      ...entry,
      source: plugin.source,
      tier: plugin.tier,
      async load(findBase) {
        const imported = await importPlugin(plugin, code, settle);
        claim ??= promisedClaim(entry, imported);
        const profile = await claim.load(findBase);
        if (sameName(profile.name, entry.name)) return profile;
        throw new Error(`its manifest promises "${entry.name}", but the profile is named "${profile.name}".`);
      },
    };
  });
}

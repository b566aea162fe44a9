import type { Discovery } from '../registry/candidates.js';
import { claimManifests } from './code-plugins.js';
import { linkedPlugins, officialFirst } from './linked.js';
import { type Imported, type Importer, type Plugin, withTimeLimit } from './plugin.js';

const OWN_LOOKUP =
  ' In a worker, a package cannot look up the name that it overrides. Export a profile with `extends`.';

/** Workers and browsers have no files to search, so they have only the packages that are linked. */
export async function discover(changed: () => void): Promise<Discovery> {
  const started = new Map<Plugin, Promise<Imported>>();
  const loading = new Map<Plugin, Imported>();

  const importPlugin: Importer = (plugin, { load }, settle) => {
    async function run(): Promise<Imported> {
      const imported: Imported = { exports: {}, registered: [] };
      loading.set(plugin, imported);
      try {
        if (load) imported.exports = await withTimeLimit(load(), OWN_LOOKUP);
      } catch (error) {
        imported.failure = { error };
      }
      loading.delete(plugin);
      settle(imported);
      return imported;
    }
    started.set(plugin, started.get(plugin) ?? run());
    return started.get(plugin) as Promise<Imported>;
  };

  return {
    // Nothing here tells a plugin's calls from the application's, so a plugin is known only by the name it registers.
    inPlugin: () => false,
    adopt(profile) {
      const name = profile.name.toLowerCase();
      const owner = [...loading].find(([{ code }]) => code?.entries?.some((one) => one.name.toLowerCase() === name));
      return owner?.[1].registered.push(profile) !== undefined;
    },
    async candidates() {
      const plugins = officialFirst(linkedPlugins());
      claimManifests(plugins, importPlugin, changed);
      return plugins.flatMap((plugin) => plugin.candidates);
    },
  };
}

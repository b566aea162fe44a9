import { hermesHome } from '../node/home.js';
import type { Discovery } from '../registry/candidates.js';
import { manifestCandidates, openPlugin } from './code-plugins.js';
import { claimOf } from './declaration.js';
import { homePlugins } from './home-plugins.js';
import { currentImport } from './importer.js';
import { applicationPackages, homePackages } from './packages.js';

/** Reads every manifest, and imports nothing. `changed` is called when a plugin later claims more than it listed. */
export async function discover(changed: () => void): Promise<Discovery | undefined> {
  if (/^(off|false|no|0)$/i.test(process.env.HERMES_PLUGINS?.trim() ?? '')) return undefined;
  const home = hermesHome();
  const plugins = [...(await applicationPackages()), ...homePackages(home), ...(await homePlugins(home))];
  for (const plugin of plugins) {
    if (plugin.code) plugin.candidates.push(...manifestCandidates(plugin, plugin.code, changed));
  }

  return {
    inPlugin: () => currentImport() !== undefined,
    adopt: (profile) => currentImport()?.registered.push(profile) !== undefined,

    async candidates(wanted) {
      const { chain = [], registered = [] } = currentImport() ?? {};
      const others = plugins.filter((plugin) => !chain.includes(plugin));
      for (const plugin of others) {
        const { code } = plugin;
        if (!code || code.entries) continue;
        // A later plugin may build on the one that is asking, so it is opened early only when asked for by name.
        if (chain.length === 0 || code.name?.toLowerCase() === wanted?.toLowerCase()) await openPlugin(plugin, code);
      }
      const own = chain
        .slice(-1)
        .flatMap(({ source }) => registered.map((profile) => ({ ...claimOf(profile), source })));
      return [...others.flatMap((plugin) => plugin.candidates), ...own];
    },
  };
}

import { hermesHome } from '../node/home.js';
import type { Discovery } from '../registry/candidates.js';
import { claimManifests } from './code-plugins.js';
import { claimOf } from './declaration.js';
import { homePlugins } from './home-plugins.js';
import { currentImport, importPlugin } from './importer.js';
import { linkedPlugins, officialFirst } from './linked.js';
import { openPlugin } from './open-plugin.js';
import { applicationPackages, homePackages } from './packages.js';
import type { Plugin } from './plugin.js';

const warned = new WeakMap<Plugin, Set<string>>();

/** Emits a process warning for each fault that has not had one. */
function warnOfFaults(plugins: readonly Plugin[]): void {
  for (const plugin of plugins) {
    for (const { fault } of plugin.candidates) {
      if (!fault || warned.get(plugin)?.has(fault)) continue;
      warned.set(plugin, (warned.get(plugin) ?? new Set<string>()).add(fault));
      const warning = `The provider plugin ${plugin.source.origin} did not load: ${fault}`;
      process.emitWarning(warning.replace(/\p{Cc}+/gu, ' '), 'HermesPluginWarning');
    }
  }
}

/** Reads every manifest, and imports nothing. `changed` is called when a plugin later claims more than it listed. */
export async function discover(changed: () => void): Promise<Discovery> {
  const off = /^(off|false|no|0)$/i.test(process.env.HERMES_PLUGINS?.trim() ?? '');
  const installed = off ? [] : await applicationPackages();
  const inHome = off ? [] : [...homePackages(hermesHome()), ...(await homePlugins(hermesHome()))];

  /** The linked file may be imported at any time, and each package in it takes the place of the one on disk. */
  function allPlugins(): Plugin[] {
    const linked = linkedPlugins(installed);
    const unlinked = installed.filter(({ source }) => !linked.some((one) => one.source.origin === source.origin));
    const plugins = [...officialFirst([...linked, ...unlinked]), ...inHome];
    claimManifests(plugins, importPlugin, changed);
    return plugins;
  }

  return {
    inPlugin: () => currentImport() !== undefined,
    adopt: (profile) => currentImport()?.registered.push(profile) !== undefined,

    async candidates(wanted) {
      const { chain = [], registered = [] } = currentImport() ?? {};
      const others = allPlugins().filter((plugin) => !chain.includes(plugin));
      for (const plugin of others) {
        const { code } = plugin;
        if (!code || code.entries) continue;
        // A later plugin may build on the one that is asking, so it is opened early only when asked for by name.
        if (chain.length === 0 || code.name?.toLowerCase() === wanted?.toLowerCase()) await openPlugin(plugin, code);
      }
      warnOfFaults(others);
      const own = chain
        .slice(-1)
        .flatMap(({ source }) => registered.map((profile) => ({ ...claimOf(profile), source })));
      return [...others.flatMap((plugin) => plugin.candidates), ...own];
    },
  };
}

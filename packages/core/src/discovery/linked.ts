// The packages that an application has made visible to its bundler, with `hermes-providers link`.
import type { JsonObject } from '../json.js';
import type { Layer, ManifestEntry } from '../registry/types.js';
import { newPlugin, type Plugin } from './plugin.js';

/** One entry of a `hermes-providers.js`. Users commit that file, so fields are only ever added. */
export interface LinkedPackage {
  package: string;
  /** An `@hermes/*` package, which any other package overrides. */
  official?: boolean;
  providers: ManifestEntry[];
  load(): Promise<JsonObject>;
}

/** The file imports nothing of ours, since an application need not depend on core. It leaves its list here. */
export const LINKED_KEY = 'hermes.linked-providers';
const OFFICIAL = ' official';

export const isOfficial = (name: string): boolean => name.startsWith('@hermes/');
export const hasOfficialTier = ({ tier }: Plugin): boolean => tier.endsWith(OFFICIAL);

export function packagePlugin(layer: Layer, name: string, official: boolean | undefined): Plugin {
  return newPlugin({ layer, origin: name }, official ? layer + OFFICIAL : layer);
}

export function officialFirst(plugins: Plugin[]): Plugin[] {
  return plugins.sort((a, b) => Number(hasOfficialTier(b)) - Number(hasOfficialTier(a)));
}

/** The provider that a package's name promises, which is all that is known of a package that is missing. */
export function guardedName(packageName: string): string | undefined {
  return /^(?:@[^/]+\/)?hermes-provider-(.+)$/.exec(packageName)?.[1];
}

const plugins = new WeakMap<LinkedPackage, Plugin>();

/**
 * A plugin for each package that is linked so far. A package that is also `installed` takes its names from there,
 * because the linked file may be out of date.
 */
export function linkedPlugins(installed: readonly Plugin[] = []): Plugin[] {
  const linked = (globalThis as Record<symbol, LinkedPackage[] | undefined>)[Symbol.for(LINKED_KEY)] ?? [];
  const once = linked.filter((one, i) => linked.findIndex((other) => other.package === one.package) === i);
  return once.map((one) => {
    const plugin = plugins.get(one) ?? packagePlugin('dependency', one.package, one.official);
    const onDisk = installed.find(({ source }) => source.origin === one.package)?.code;
    plugin.code ??= { entries: one.providers, ...onDisk, load: one.load };
    plugins.set(one, plugin);
    return plugin;
  });
}

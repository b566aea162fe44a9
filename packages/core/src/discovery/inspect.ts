// Discovery's own reading of one folder or one application, for the conformance check and the command.
import { join } from 'node:path';
import { asObject, type JsonObject, parseJson } from '../json.js';
import { fs } from '../node/builtins.js';
import { readTextFile } from '../node/text-file.js';
import type { ProviderProfile } from '../profile/types.js';
import type { ManifestEntry, Registry } from '../registry/types.js';
import { claimManifests } from './code-plugins.js';
import { readFolder } from './home-plugins.js';
import { importPlugin } from './importer.js';
import { hasOfficialTier, type LinkedPackage } from './linked.js';
import { openPlugin } from './open-plugin.js';
import { dependenciesOf, exportedFile, NOT_DEPLOYED, readPackage } from './packages.js';
import { newPlugin, type Plugin } from './plugin.js';

/** A provider package or a plugin folder, before any of its code is run. */
export interface ProviderFolder {
  /** Its `package.json`, unless it is a plugin folder. */
  manifest?: JsonObject;
  /** The file that holds the profiles, unless they are in YAML. */
  main?: string;
  /** The file that holds the options for the conformance check. */
  conformance?: string;
  /** Imports the code, and gives each profile with its manifest entry. `registry` is where `extends` is looked up. */
  load(registry: Registry): Promise<{ profile: ProviderProfile; entry?: ManifestEntry }[]>;
}

function throwFault({ candidates }: Plugin): void {
  const fault = candidates.find((one) => one.fault)?.fault;
  if (fault) throw new Error(fault);
}

async function loadProfiles(plugin: Plugin, registry: Registry): ReturnType<ProviderFolder['load']> {
  const { code } = plugin;
  claimManifests([plugin], importPlugin, () => undefined);
  if (code && !code.entries) await openPlugin(plugin, code);
  const profiles = [];
  // Loading one may add candidates, for what the code registers beyond its manifest.
  for (const [i, candidate] of plugin.candidates.entries()) {
    throwFault(plugin);
    profiles.push({ profile: await candidate.load((name) => registry.get(name)), entry: code?.entries?.[i] });
  }
  return profiles;
}

async function readPluginFolder(dir: string, names: string[]): Promise<ProviderFolder> {
  const plugin = newPlugin({ layer: 'plugin-folder', origin: dir });
  await readFolder(plugin, dir);
  throwFault(plugin);
  if (!plugin.code && plugin.candidates.length === 0) {
    throw new Error(`${dir} would be skipped: it needs "kind: model-provider", and a profile or an index.js.`);
  }
  const conformance = names.find((name) => /^conformance\.m?js$/.test(name));
  return {
    main: plugin.code?.locate?.(),
    conformance: conformance && join(dir, conformance),
    load: (registry) => loadProfiles(plugin, registry),
  };
}

/** Reads a folder's `plugin.yaml`, or else its `package.json`. It throws what is wrong with them. */
export async function readProviderFolder(dir: string): Promise<ProviderFolder> {
  const names = fs.readdirSync(dir).sort();
  if (names.some((name) => /^plugin\.ya?ml$/i.test(name))) return readPluginFolder(dir, names);
  const file = join(dir, 'package.json');
  const text = readTextFile(file);
  if (text === undefined) throw new Error(`${dir} has neither a package.json nor a plugin.yaml.`);
  const [plugin] = readPackage('dependency', dir, file, text);
  if (plugin) throwFault(plugin);
  if (!plugin?.code?.entries?.length) {
    throw new Error(`${file} names no provider. Add "hermes": { "providers": [{ "name": … }] }.`);
  }
  const manifest = asObject(parseJson(text));
  const main = plugin.code.locate?.() as string;
  if (!fs.existsSync(main)) throw new Error(`${main} does not exist. Build the package first, and list it in "files".`);
  const conformance = exportedFile(file, manifest, './conformance');
  return { manifest, main, conformance, load: (registry) => loadProfiles(plugin, registry) };
}

/** The provider packages that the application at `root` depends on, weakest first. It throws if one is broken. */
export function providerDependencies(root: string): Omit<LinkedPackage, 'load'>[] {
  return dependenciesOf(root).map((plugin) => {
    const { source, code, candidates } = plugin;
    const fault =
      candidates[0]?.fault === NOT_DEPLOYED ? 'it is not installed. Install it first.' : candidates[0]?.fault;
    if (!code?.entries) throw new Error(`${source.origin}: ${fault}`);
    return { package: source.origin, official: hasOfficialTier(plugin) || undefined, providers: code.entries };
  });
}

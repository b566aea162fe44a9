import { dirname, join, sep } from 'node:path';
import { messageOf } from '../errors.js';
import { asObject, asString, isObject, type JsonObject } from '../json.js';
import { applicationRoot, foldersUpFrom } from '../node/application-root.js';
import { fs, nodeModule } from '../node/builtins.js';
import { plugAndPlay } from '../node/plug-and-play.js';
import { readTextFile } from '../node/text-file.js';
import type { Layer } from '../registry/types.js';
import { CORE_VERSION, isOlderVersion } from '../version.js';
import { guardedName, isOfficial, officialFirst, packagePlugin } from './linked.js';
import { readEntries } from './manifest.js';
import { namesIn } from './names-in.js';
import { markBroken, newPlugin, type Plugin } from './plugin.js';

const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
const CONDITIONS = ['node', 'import', 'module-sync', 'default'];

function parseManifest(text: string, file: string): JsonObject {
  try {
    return asObject(JSON.parse(text));
  } catch (error) {
    throw new Error(`${file} is not valid JSON: ${messageOf(error)}`);
  }
}

function exportTarget(target: unknown): string | undefined {
  if (Array.isArray(target)) return target.map(exportTarget).find(Boolean);
  if (!isObject(target)) return asString(target) || undefined;
  const matching = Object.keys(target).filter((key) => key === '.' || CONDITIONS.includes(key));
  return exportTarget(matching.map((key) => target[key]));
}

/** The file that a package exports at a subpath such as `./conformance`, if it has one. */
export function exportedFile(file: string, manifest: JsonObject, subpath: string): string | undefined {
  const target = exportTarget(asObject(manifest.exports)[subpath]);
  return target && join(dirname(file), target);
}

/** What `import` of the package would load. Node resolves that only for the importing file's own dependencies. */
function entryFile(file: string, manifest: JsonObject): string {
  if (manifest.exports == null) return nodeModule.createRequire(file).resolve(dirname(file) + sep);
  const target = exportTarget(manifest.exports);
  if (!target) throw new Error(`${file} exports nothing at "." for import.`);
  return join(dirname(file), target);
}

/** Says so if the lowest version of core that a package accepts is later than this one. */
function upgradeAdvice(manifest: JsonObject): string | undefined {
  const range = asString(asObject(manifest.peerDependencies)['@hermes/provider-core']);
  const lowest = /^[\^~>= ]*(\d+(\.\d+)*)/.exec(range)?.[1];
  if (!lowest || !isOlderVersion(CORE_VERSION, lowest)) return undefined;
  return `it needs @hermes/provider-core ${range}, and this is ${CORE_VERSION}. Upgrade @hermes/provider-core.`;
}

/** The plugin in one installed package, if it has a manifest. */
export function readPackage(layer: Layer, name: string, file: string, text: string): Plugin[] {
  if (!text.includes('"hermes"') && !guardedName(name)) return [];
  let official = false;
  try {
    const manifest = parseManifest(text, file);
    official = isOfficial(asString(manifest.name));
    const { providers, provider } = asObject(manifest.hermes);
    if (provider && !providers) throw new Error(`${file}: hermes.provider must be spelt hermes.providers.`);
    if (providers == null) return [];
    const entries = readEntries(providers, () => file);
    const plugin = packagePlugin(layer, name, official);
    plugin.code = { entries, locate: () => entryFile(file, manifest), advice: () => upgradeAdvice(manifest) };
    return [plugin];
  } catch (error) {
    return [markBroken(packagePlugin(layer, name, official), error, [guardedName(name) ?? [], namesIn(file)].flat())];
  }
}

/** The places where a dependency's folder may be, nearest first. */
type Locate = (name: string) => string[];

function inNodeModules(parents: string[]): Locate {
  const folders = parents.map((parent) => join(parent, 'node_modules')).filter(fs.existsSync);
  return (name) => folders.map((folder) => `${folder}${sep}${name}`);
}

export const NOT_DEPLOYED: string =
  'package.json depends on it, but it is neither installed nor linked. Install it or, if the application is ' +
  'bundled, run "hermes-providers link" and import the hermes-providers.js that it writes.';

/** What stands in for a dependency that is not on disk. `required` is false for development and optional ones. */
function missingPackage(layer: Layer, name: string, required: boolean): Plugin[] {
  const plugin = newPlugin({ layer, origin: name });
  if (layer !== 'dependency') return [markBroken(plugin, `it is not installed. Run "hermes-providers add ${name}".`)];
  const provider = required && guardedName(name);
  if (!provider) return [];
  return [markBroken(plugin, NOT_DEPLOYED, [provider])];
}

/** The plugins among the direct dependencies of the package at `root`, with `@hermes/*` first. */
function directDependencies(layer: Layer, root: string, locate: Locate): Plugin[] {
  const file = join(root, 'package.json');
  const manifest = parseManifest(readTextFile(file) ?? '{}', file);
  const sections = [manifest.dependencies, manifest.devDependencies, manifest.optionalDependencies];
  const [regular = [], development = [], optional = []] = sections.map((section) => Object.keys(asObject(section)));

  const missing = (name: string): Plugin[] =>
    missingPackage(layer, name, regular.includes(name) && !optional.includes(name));

  function read(name: string): Plugin[] {
    try {
      // Every dependency's manifest is read at start-up, so the last place is not probed first, and `readTextFile` is not used.
      const files = locate(name).map((folder) => `${folder}${sep}package.json`);
      const file = files.find((one, i) => i === files.length - 1 || fs.existsSync(one));
      return file ? readPackage(layer, name, file, fs.readFileSync(file, 'utf8').trimStart()) : missing(name);
    } catch (error) {
      if (/^(ENOENT|ENOTDIR)$/.test(asString(asObject(error).code))) return missing(name);
      return [markBroken(newPlugin({ layer, origin: name }), error, [guardedName(name) ?? ''])];
    }
  }
  const names = new Set([...regular, ...development, ...optional]);
  return officialFirst([...names].filter((name) => PACKAGE_NAME.test(name)).flatMap(read));
}

/** The plugins among the dependencies of the application at `root`, weakest first. */
export function dependenciesOf(root: string): Plugin[] {
  return directDependencies('dependency', root, plugAndPlay(root)?.locate ?? inNodeModules(foldersUpFrom(root)));
}

export async function applicationPackages(): Promise<Plugin[]> {
  try {
    const root = await applicationRoot();
    if (!root) return [];
    if (process.env.HERMES_APP_ROOT && readTextFile(join(root, 'package.json')) === undefined) {
      throw new Error(`HERMES_APP_ROOT is ${root}, which has no package.json.`);
    }
    return dependenciesOf(root);
  } catch (error) {
    return [markBroken(newPlugin({ layer: 'dependency', origin: 'package.json' }), error)];
  }
}

export function homePackages(home: string): Plugin[] {
  try {
    return directDependencies('home-package', home, inNodeModules([home]));
  } catch (error) {
    return [markBroken(newPlugin({ layer: 'home-package', origin: join(home, 'package.json') }), error)];
  }
}

import { existsSync, readFileSync } from 'node:fs';
// A named import of `createRequire` would clash with the banner that ESM bundles declare it in.
import nodeModule from 'node:module';
import { dirname, join, sep } from 'node:path';
import { messageOf } from '../errors.js';
import { asObject, asString, isObject, type JsonObject } from '../json.js';
import { applicationRoot, foldersUpFrom } from '../node/application-root.js';
import { readTextFile } from '../node/text-file.js';
import type { Layer } from '../registry/types.js';
import { readEntries } from './manifest.js';
import { markBroken, namesIn, newPlugin, type Plugin } from './plugin.js';

const PACKAGE_NAME = /^(@[\w~-][\w.~-]*\/)?[\w~-][\w.~-]*$/;
const CONDITIONS = ['node', 'import', 'module-sync', 'default'];
const OFFICIAL = 'official';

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

/** What `import` of the package would load. Node resolves that only for the importing file's own dependencies. */
function entryFile(file: string, manifest: JsonObject): string {
  if (manifest.exports == null) return nodeModule.createRequire(file).resolve(dirname(file) + sep);
  const target = exportTarget(manifest.exports);
  if (!target) throw new Error(`${file} exports nothing at "." for import.`);
  return join(dirname(file), target);
}

/** The plugin in one installed package, if it has a manifest. */
function readPackage(layer: Layer, name: string, file: string, text: string): Plugin[] {
  if (!text.includes('"hermes"')) return [];
  const plugin = newPlugin({ layer, origin: name });
  try {
    const manifest = parseManifest(text, file);
    if (asString(manifest.name).startsWith('@hermes/')) plugin.tier = `${layer} ${OFFICIAL}`;
    const { providers, provider } = asObject(manifest.hermes);
    if (provider && !providers) throw new Error(`${file}: hermes.provider must be spelt hermes.providers.`);
    if (providers == null) return [];
    plugin.code = { entries: readEntries(providers, () => file), locate: () => entryFile(file, manifest) };
    return [plugin];
  } catch (error) {
    return [markBroken(plugin, error, namesIn(file))];
  }
}

function readDependency(layer: Layer, name: string, folders: string[]): Plugin[] {
  try {
    for (const folder of folders) {
      const file = `${folder}${sep}${name}${sep}package.json`;
      // Every dependency's manifest is read at start-up, and this costs less than `readTextFile`.
      if (existsSync(file)) return readPackage(layer, name, file, readFileSync(file, 'utf8').trimStart());
    }
    // An application's development and optional dependencies are often left out.
    if (layer === 'dependency') return [];
    throw new Error(`it is not installed. Run "hermes-providers add ${name}".`);
  } catch (error) {
    return [markBroken(newPlugin({ layer, origin: name }), error)];
  }
}

/** The plugins among the direct dependencies of the package at `root`, with `@hermes/*` first. */
function directDependencies(layer: Layer, root: string, searched: string[]): Plugin[] {
  const file = join(root, 'package.json');
  const manifest = parseManifest(readTextFile(file) ?? '{}', file);
  const declared = [manifest.dependencies, manifest.devDependencies, manifest.optionalDependencies];
  const folders = searched.map((folder) => join(folder, 'node_modules'));
  return [...new Set(declared.flatMap((section) => Object.keys(asObject(section))))]
    .filter((name) => PACKAGE_NAME.test(name))
    .flatMap((name) => readDependency(layer, name, folders))
    .sort((a, b) => Number(b.tier.endsWith(OFFICIAL)) - Number(a.tier.endsWith(OFFICIAL)));
}

export async function applicationPackages(): Promise<Plugin[]> {
  try {
    const root = await applicationRoot();
    if (!root) return [];
    if (process.env.HERMES_APP_ROOT && readTextFile(join(root, 'package.json')) === undefined) {
      throw new Error(`HERMES_APP_ROOT is ${root}, which has no package.json.`);
    }
    return directDependencies('dependency', root, foldersUpFrom(root));
  } catch (error) {
    return [markBroken(newPlugin({ layer: 'dependency', origin: 'package.json' }), error)];
  }
}

export function homePackages(home: string): Plugin[] {
  try {
    return directDependencies('home-package', home, [home]);
  } catch (error) {
    return [markBroken(newPlugin({ layer: 'home-package', origin: join(home, 'package.json') }), error)];
  }
}

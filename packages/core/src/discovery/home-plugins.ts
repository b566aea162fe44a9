import { basename, join, parse } from 'node:path';
import { isObject, type JsonObject } from '../json.js';
import { fs } from '../node/builtins.js';
import { readYamlFile, type YamlFile } from '../node/yaml-file.js';
import type { Layer } from '../registry/types.js';
import { didYouMean } from '../suggest.js';
import { readEntries } from './manifest.js';
import { namesIn } from './names-in.js';
import { markBroken, newPlugin, type Plugin } from './plugin.js';
import { declareYaml, withKnownCase } from './yaml-profile.js';

const KIND = 'model-provider';

async function readMapping(file: string): Promise<YamlFile & { value: JsonObject }> {
  const yaml = await readYamlFile(file);
  if (!yaml) throw new Error(`${file} is a link to a file that does not exist.`);
  const value = yaml.value ?? {};
  if (!isObject(value)) throw new Error(`${yaml.at([])}: expected "key: value" lines.`);
  return { ...yaml, value: withKnownCase(value, ['kind', 'profile', 'providers']) };
}

/** Reads a folder with a `plugin.yaml` into `plugin`. */
export async function readFolder(plugin: Plugin, folder: string): Promise<void> {
  if (!fs.statSync(folder).isDirectory()) return;
  const files = fs.readdirSync(folder).sort();
  const find = (pattern: RegExp): string | undefined => {
    const file = files.find((name) => pattern.test(name));
    return file && join(folder, file);
  };
  const manifest = find(/^plugin\.ya?ml$/i);
  const index = find(/^index\.m?js$/);
  if (!manifest) {
    if (index) markBroken(plugin, `it has no plugin.yaml. Add one that says "kind: ${KIND}".`);
    return;
  }
  const name = basename(folder);
  const python = !index && find(/\.py$/);
  try {
    const yaml = await readMapping(manifest);
    const { kind = KIND, profile, providers } = yaml.value;
    if (python && profile == null) return;
    if (String(kind ?? KIND).toLowerCase() !== KIND) {
      if (profile == null && !didYouMean(String(kind), [KIND])) return;
      throw new Error(`${yaml.at(['kind'])}: kind must be ${KIND}.`);
    }
    for (const key of Object.keys(yaml.value).filter((key) => key !== 'profile' && key !== 'providers')) {
      const hint = didYouMean(key, ['profile', 'providers']);
      if (hint) throw new Error(`${yaml.at([key])}: ${key} is not a known field.${hint}`);
    }
    if (profile != null && providers != null)
      throw new Error(`${yaml.at(['providers'])}: give profile or providers, not both.`);
    if (profile != null) return declareYaml(plugin, yaml, ['profile'], profile, name);
    if (!index) throw new Error(`${yaml.at([])}: there is no profile here, and no index.js or index.mjs beside it.`);
    const entries = readEntries(providers ?? [], (path) => yaml.at(['providers', ...path]));
    plugin.code = { locate: () => index, ...(entries.length ? { entries } : { name, files: [manifest, index] }) };
  } catch (error) {
    if (!python) markBroken(plugin, error, [name, ...namesIn(manifest)]);
  }
}

async function readFile(plugin: Plugin, file: string): Promise<void> {
  const { dir, name, ext } = parse(file);
  if (/^\.m?js$/i.test(ext)) plugin.code = { locate: () => file, name, files: [file] };
  else if (/^\.ya?ml$/i.test(ext)) {
    try {
      const yaml = await readMapping(file);
      const { profile } = yaml.value;
      declareYaml(plugin, yaml, profile ? ['profile'] : [], profile ?? yaml.value, name);
    } catch (error) {
      markBroken(plugin, error, [name, ...namesIn(file)]);
    }
  } else if (/^\.(cjs|m?ts)$/.test(ext) && !['.js', '.mjs'].some((built) => fs.existsSync(join(dir, name + built)))) {
    markBroken(plugin, 'only .js, .mjs and .yaml files are loaded.');
  }
}

/** Reads each item of a folder, in name order. Names that start with `.` or `_` are left out. */
async function scan(layer: Layer, folder: string, read: typeof readFile): Promise<Plugin[]> {
  if (!fs.existsSync(folder)) return [];
  let names: string[];
  try {
    names = fs.readdirSync(folder).filter((name) => !/^[._]/.test(name));
  } catch (error) {
    return [markBroken(newPlugin({ layer, origin: folder }), error)];
  }
  const plugins: Plugin[] = [];
  for (const name of names.sort()) {
    const plugin = newPlugin({ layer, origin: join(folder, name) });
    await read(plugin, plugin.source.origin).catch((error) => markBroken(plugin, error, [name]));
    plugins.push(plugin);
  }
  return plugins;
}

/** The plugin folders and then the single files in `home`. */
export async function homePlugins(home: string): Promise<Plugin[]> {
  return [
    ...(await scan('plugin-folder', join(home, 'plugins', 'model-providers'), readFolder)),
    ...(await scan('plugin-file', join(home, 'providers'), readFile)),
  ];
}

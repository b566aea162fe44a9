import { existsSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, sep } from 'node:path';
import type { JsonObject, ManifestEntry } from '@hermes/provider-core';
import { asObject, isObject, parseJson } from '@hermes/provider-core/json';
import { readEntries, readTextFile, readYamlFile } from '@hermes/provider-core/node';
import { exports as resolveExports } from 'resolve.exports';

/** What a package or a plugin folder says about itself, before any of its code is run. */
export interface Folder {
  /** Empty for a plugin folder that leaves it to its code. */
  entries: ManifestEntry[];
  /** A profile written in YAML. */
  profile?: JsonObject;
  /** The file that holds the profiles. */
  main?: string;
  /** The file that holds the options for the check. */
  conformance?: string;
}

function readPackage(dir: string, file: string, manifest: JsonObject): Folder {
  const entries = readEntries(asObject(manifest.hermes).providers ?? [], () => file);
  if (entries.length === 0)
    throw new Error(`${file} names no provider. Add "hermes": { "providers": [{ "name": … }] }.`);
  if (manifest.exports == null) return { entries, main: createRequire(file).resolve(dir + sep) };
  const exported = (path: string): string => {
    const target = join(dir, resolveExports({ name: '', exports: manifest.exports as string }, path)?.[0] ?? '');
    if (!existsSync(target)) throw new Error(`${target} does not exist. Build the package first.`);
    return target;
  };
  const hasOptions = './conformance' in asObject(manifest.exports);
  return { entries, main: exported('.'), conformance: hasOptions ? exported('./conformance') : undefined };
}

/** Reads `plugin.yaml`, or else `package.json`. It throws what is wrong with them. */
export async function readFolder(dir: string): Promise<Folder> {
  const names = readdirSync(dir).sort();
  const find = (pattern: RegExp): string | undefined =>
    names.filter((name) => pattern.test(name)).map((name) => join(dir, name))[0];
  const pluginFile = find(/^plugin\.ya?ml$/i);
  if (!pluginFile) {
    const file = join(dir, 'package.json');
    const text = readTextFile(file);
    if (text === undefined) throw new Error(`${dir} has neither a package.json nor a plugin.yaml.`);
    const manifest = parseJson(text);
    if (!isObject(manifest)) throw new Error(`${file} is not a valid JSON object.`);
    return readPackage(dir, file, manifest);
  }

  const { kind, profile, providers } = asObject((await readYamlFile(pluginFile))?.value);
  if (String(kind ?? 'model-provider').toLowerCase() !== 'model-provider') {
    throw new Error(`${pluginFile}: kind must be model-provider.`);
  }
  if (profile != null && providers != null) throw new Error(`${pluginFile}: give profile or providers, not both.`);
  const conformance = find(/^conformance\.m?js$/);
  if (isObject(profile)) {
    // YAML reads a header such as `x-team: 7` as a number.
    const headers = Object.entries(asObject(profile.defaultHeaders)).map(([name, value]) => [
      name,
      isObject(value) ? value : String(value),
    ]);
    const defaults = 'extends' in profile ? {} : { name: basename(dir) };
    const defaultHeaders = headers.length ? Object.fromEntries(headers) : profile.defaultHeaders;
    return { entries: [], profile: { ...defaults, ...profile, defaultHeaders }, conformance };
  }
  const main = find(/^index\.m?js$/);
  if (!main) throw new Error(`${pluginFile} has no profile, and there is no index.js or index.mjs beside it.`);
  return { entries: readEntries(providers ?? [], () => pluginFile), main, conformance };
}

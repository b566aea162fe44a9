import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { dirname, relative, resolve, sep } from 'node:path';
import type { JsonObject } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { type ProviderFolder, readProviderFolder } from '@hermes/provider-core/internal/node';
import { asObject } from '@hermes/provider-core/json';

/** A call of `require`, or a file that is read from beside the module. A match may also be inside a comment. */
const MENTIONED = /\b(?:require|new URL)\(\s*['"](\.\.?\/[^'"]+)['"]/g;

/** The package that an import names, without any subpath. */
const PACKAGE = /^(@[^/]+\/)?\w[^/:]*(?=\/|$)/;

const isFile = (path: string): boolean => existsSync(path) && statSync(path).isFile();

/** The files that one module names by a relative path, and the packages that it cannot load without. */
async function needsOf(file: string): Promise<{ files: string[]; packages: string[] }> {
  if (!/\.[cm]?js$/.test(file)) return { files: [], packages: [] };
  const { init, parse } = await import('es-module-lexer');
  await init;
  const code = readFileSync(file, 'utf8');
  const [imports] = parse(code, file);
  // A package behind `import()` may be an optional one.
  const packages = imports.flatMap(({ n: name = '', d: dynamic }) => (dynamic === -1 && PACKAGE.exec(name)?.[0]) || []);
  const imported = imports.flatMap(({ n: name }) => (name?.startsWith('.') ? [name] : []));
  const mentioned = [...code.matchAll(MENTIONED)].flatMap(([, name]) =>
    ['', '.js', '.json', '/index.js'].map((ending) => name + ending),
  );
  const beside = (name: string): string => resolve(dirname(file), name);
  return { files: [...imported.map(beside), ...mentioned.map(beside).filter(isFile)], packages };
}

/** Whether a package will be there for the one with this manifest. Ours come with the application. */
function isInstalledWith(manifest: JsonObject, name: string): boolean {
  if (isBuiltin(name) || name === manifest.name || name.startsWith('@hermes/')) return true;
  const lists = [manifest.dependencies, manifest.peerDependencies, manifest.optionalDependencies];
  return lists.some((list) => name in asObject(list));
}

/** The files that `npm pack` would take from a folder. */
async function packedFiles(path: string, manifest: object): Promise<Set<string>> {
  const { default: packlist } = await import('npm-packlist');
  const tree = { path, package: manifest, isProjectRoot: true, edgesOut: new Map() };
  return new Set(await packlist(tree as unknown as Parameters<typeof packlist>[0]));
}

/** What is wrong with the tarball that `npm pack` would make of a folder or, if it is `unpacked`, that it came from. */
export async function shippingProblems(
  dir: string,
  { manifest, main }: ProviderFolder,
  unpacked = false,
): Promise<string[]> {
  if (!manifest || !main) return [];
  const path = realpathSync(dir);
  const shipped = unpacked ? undefined : await packedFiles(path, manifest);
  const problems: string[] = [];
  const needed = new Set([realpathSync(main)]);
  for (const file of needed) {
    const name = relative(path, file).replaceAll(sep, '/');
    if (!isFile(file)) problems.push(`The code imports ${name}, which is not in the package.`);
    else {
      if (shipped?.has(name) === false)
        problems.push(`npm would leave out ${name}. Add it to "files" in package.json.`);
      const { files, packages } = await needsOf(file);
      for (const next of files) needed.add(next);
      for (const missing of new Set(packages.filter((one) => !isInstalledWith(manifest, one))))
        problems.push(`${name} imports ${missing}, which npm would not install. Add it to "dependencies".`);
    }
  }
  return problems;
}

/**
 * Why a provider package would not load once it is published, if it would not. None of its code is run. Set
 * `unpacked` for a folder that came from a tarball, and so already holds just what was published.
 */
export function packageProblems(dir: string, { unpacked = false }: { unpacked?: boolean } = {}): Promise<string[]> {
  return readProviderFolder(dir)
    .then((folder) => shippingProblems(dir, folder, unpacked))
    .catch((error: unknown) => [messageOf(error)]);
}

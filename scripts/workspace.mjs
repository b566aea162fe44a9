import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

/** Every published package under the given groups, as `{ dir, manifest }` with `dir` relative to the root. */
export function workspacePackages(groups = ['packages', 'providers']) {
  return groups
    .flatMap((group) => readdirSync(join(root, group)).map((name) => `${group}/${name}`))
    .filter((dir) => existsSync(join(root, dir, 'package.json')))
    .sort()
    .map((dir) => ({ dir, manifest: JSON.parse(readFileSync(join(root, dir, 'package.json'), 'utf8')) }));
}

/** Each specifier that a package exports, with the file that it names under one export condition. */
export function entryPoints(condition) {
  const fileOf = (target) => (condition === 'default' && target.node) || target[condition];
  return workspacePackages().flatMap(({ dir, manifest }) =>
    Object.entries(manifest.exports)
      .filter(([, target]) => target[condition])
      .map(([path, target]) => [manifest.name + path.slice(1), join(root, dir, fileOf(target))]),
  );
}

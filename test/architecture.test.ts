import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import * as core from '@hermes/provider-core';
import { expect, test } from 'vitest';
import { root, workspacePackages } from '../scripts/workspace.mjs';

const packages = workspacePackages();
const filesIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true }).map((name) => posix.join(folder, name));
const sourcesIn = (target) =>
  typeof target === 'string'
    ? [target].filter((file) => file.startsWith('./src/'))
    : Object.values(target ?? {}).flatMap(sourcesIn);

/** Every import in the source, those of types included. `to` lists the files that it names in its own package. */
const imports = packages.flatMap(({ dir, manifest }) =>
  filesIn(`${dir}/src`)
    .filter((file) => file.endsWith('.ts'))
    .flatMap((from) => {
      const code = readFileSync(join(root, from), 'utf8').replace(/^\s*(\/\/|\/?\*).*/gm, '');
      const found = code.matchAll(
        /^(?:(?:import|export) [^;=(]*?from |import )'([^'$]+)'|\bimport\(['"]([^'"]+)['"]\)/gm,
      );
      return [...found].map(([, eager, name = eager]) => ({
        from,
        name,
        manifest,
        to: name.startsWith('.')
          ? [posix.join(posix.dirname(from), name.replace(/\.js$/, '.ts'))]
          : sourcesIn(manifest.imports?.[name]).map((file) => posix.join(dir, file)),
      }));
    }),
);
const shown = (list) => list.map(({ from, name }) => `${from} imports ${name}`);

/** Each package's folders from top to bottom. A folder imports only those after it. */
const LAYERS = {
  'packages/client': ['operations', 'recovery', 'attempt', 'target', 'protocols', 'transport', 'call'],
};

test.each(Object.entries(LAYERS))('the folders of %s import only downwards', (dir, order) => {
  // Files directly in `src` join the folders together, so they come first.
  const level = (file) => order.indexOf(file.split('/')[3]);
  const own = imports.filter(({ from }) => from.startsWith(`${dir}/`));
  expect(shown(own.filter(({ from, to }) => to.some((file) => level(file) < level(from))))).toEqual([]);
  const folders = readdirSync(join(root, dir, 'src')).filter((name) => !name.includes('.'));
  expect(folders.sort()).toEqual([...order].sort());
});

test('no files import each other in a cycle, even for types', () => {
  const cycles = [];
  const finished = new Set();
  function visit(file, path) {
    if (path.includes(file)) return cycles.push([...path.slice(path.indexOf(file)), file].join(' > '));
    if (finished.has(file)) return;
    for (const next of imports.flatMap(({ from, to }) => (from === file ? to : []))) visit(next, [...path, file]);
    finished.add(file);
  }
  for (const { from } of imports) visit(from, []);
  expect(imports.length).toBeGreaterThan(1000);
  expect(cycles).toEqual([]);
});

test('a provider uses only what a community package can', () => {
  const internal = imports.filter(
    ({ from, name }) => from.startsWith('providers/') && /^@hermes\/.*\/internal/.test(name),
  );
  expect(shown(internal)).toEqual([]);
});

test('a package imports only its own files and the packages that it declares', () => {
  const undeclared = imports.filter(({ from, name, to, manifest }) => {
    if (/^[.#]/.test(name)) return to.some((file) => !file.startsWith(from.split('/', 2).join('/')));
    const declared = { ...manifest.dependencies, ...manifest.peerDependencies, ...manifest.devDependencies };
    return (
      !name.startsWith('node:') && !builtinModules.includes(name) && !(/^(@[^/]+\/)?[^/]+/.exec(name)[0] in declared)
    );
  });
  expect(shown(undeclared)).toEqual([]);
});

test("core's root has at most 20 values", () => {
  expect(Object.keys(core).length).toBeLessThanOrEqual(20);
});

test("in a worker, core's /node has the same names", async () => {
  const standIn = await import('../packages/core/src/node/unavailable.js');
  expect(Object.keys(standIn).sort()).toEqual(Object.keys(await import('@hermes/provider-core/node')).sort());
  expect(() => standIn.readTextFile('any')).toThrow(/only on Node/);
});

test('every package has the shared tasks and keeps its tests in test/, and no provider has a config file', () => {
  for (const { dir, manifest } of packages) {
    for (const task of ['build', 'test', 'typecheck']) {
      expect(manifest.scripts?.[task], dir).toBe(`node ../../scripts/task.mjs ${task}`);
    }
    expect(filesIn(`${dir}/src`).filter((file) => file.includes('.test.'))).toEqual([]);
    // The tests of packages/* may import any provider, and their turbo.json says so.
    expect(existsSync(join(root, dir, 'turbo.json')), dir).toBe(dir.startsWith('packages/') && dir !== 'packages/core');
    expect(readdirSync(join(root, dir)).filter((name) => /config\./.test(name))).toEqual([]);
  }
});

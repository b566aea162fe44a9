// The application in the working directory, and its package manager.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isObject, parseJson } from '@hermes/provider-core/json';
import { readTextFile, writeTextFile } from '@hermes/provider-core/node';
import spawn from 'cross-spawn';

const LOCKFILES = {
  pnpm: ['pnpm-lock.yaml', 'pnpm-workspace.yaml'],
  yarn: ['yarn.lock'],
  bun: ['bun.lock', 'bun.lockb'],
};

/** A `package.json` to edit. `save` keeps its indentation and line endings, and `restore` undoes that. */
export function openManifest(dir) {
  const file = join(dir, 'package.json');
  const text = readTextFile(file);
  const fields = text === undefined ? { private: true, type: 'module' } : parseJson(text);
  if (!isObject(fields)) throw new Error(`${file} is not valid JSON.`);
  const [, newline = '\n', indent = '  '] = /(\r?\n)([ \t]+)/.exec(text ?? '') ?? [];
  const print = () => `${JSON.stringify(fields, null, indent)}\n`.replaceAll('\n', newline);
  const before = text ?? print();
  return { dir, fields, save: () => writeTextFile(file, print()), restore: () => writeTextFile(file, before) };
}

function pnpmWorkspace(dir) {
  if (existsSync(join(dir, 'pnpm-workspace.yaml'))) return dir;
  return dirname(dir) === dir ? undefined : pnpmWorkspace(dirname(dir));
}

/** The root of the workspace that `dir` is a member of, or else `dir`. Overrides count only there. */
export function workspaceRoot(dir) {
  // With no package.json here, npm would name the nearest folder above that has one.
  const byNpm = () =>
    existsSync(join(dir, 'package.json')) && spawn.sync('npm', ['prefix'], { cwd: dir }).stdout?.toString().trim();
  return pnpmWorkspace(dir) ?? (byNpm() || dir);
}

/** The one that `packageManager` or a lockfile names, or else npm. */
export function packageManager({ dir, fields }) {
  const named = (name) => String(fields.packageManager).startsWith(`${name}@`);
  const locked = (name) => LOCKFILES[name].some((file) => existsSync(join(dir, file)));
  const others = Object.keys(LOCKFILES);
  return ['npm', ...others].find(named) ?? others.find(locked) ?? 'npm';
}

export function runInstall(manager, cwd) {
  // Where CI is set, pnpm and Yarn would refuse to update their lockfile.
  const args = manager === 'pnpm' ? ['install', '--no-frozen-lockfile'] : ['install'];
  const env = { ...process.env, YARN_ENABLE_IMMUTABLE_INSTALLS: 'false' };
  const { error, status } = spawn.sync(manager, args, { cwd, env, stdio: ['ignore', 2, 2] });
  if (error) throw new Error(`Cannot run ${manager} (${error.message}). Put it on your PATH.`);
  if (status !== 0) throw new Error(`${manager} install failed, so package.json was put back.`);
}

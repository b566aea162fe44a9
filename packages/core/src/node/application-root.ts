import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, resolve, sep } from 'node:path';
import type { Env } from '../profile/types.js';

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** The folders from `start` upwards that hold a package.json, nearest first. */
export function packagesAbove(start: string): string[] {
  const parent = dirname(start);
  const here = existsSync(join(start, 'package.json')) ? [start] : [];
  return parent === start ? here : [...here, ...packagesAbove(parent)];
}

/** The folder of the application whose direct dependencies are searched for providers, if there is one. */
export function applicationRoot(env: Env = process.env): string | undefined {
  if (env.HERMES_APP_ROOT) return resolve(env.HERMES_APP_ROOT);
  const entry = env.pm_exec_path || process.argv[1];
  if (!entry || !isAbsolute(entry)) return packagesAbove(process.cwd())[0];
  const [holder, inside] = real(entry).split(`${sep}node_modules${sep}`);
  return inside ? holder : packagesAbove(real(entry))[0];
}

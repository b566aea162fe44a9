import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { asObject, type JsonObject, parseJson } from '../json.js';
import type { Env } from '../profile/types.js';
import { fs } from './builtins.js';
import { plugAndPlay } from './plug-and-play.js';
import { readTextFile } from './text-file.js';
import { readYamlFile } from './yaml-file.js';

const MODULES = `${sep}node_modules${sep}`;
const EVAL_FLAG = /^(-e|-p|-pe|--eval|--print)(=|$)/;
const WILDCARDS: Record<string, string> = {
  '**/': '([^/]+/)*',
  '*': '[^/]*',
  '?': '[^/]',
  '{': '(',
  ',': '|',
  '}': ')',
};

const real = (path: string): string => (fs.existsSync(path) ? fs.realpathSync(path) : path);
const manifestIn = (folder: string): JsonObject =>
  asObject(parseJson(readTextFile(join(folder, 'package.json')) ?? ''));

/** `start` and each folder above it, nearest first. */
export function foldersUpFrom(start: string): string[] {
  const parent = dirname(start);
  return parent === start ? [start] : [start, ...foldersUpFrom(parent)];
}

function packagesAbove(start: string): string[] {
  return foldersUpFrom(start).filter((folder) => fs.existsSync(join(folder, 'package.json')));
}

/** A package.json that only sets `type`, as builds leave in `dist`, does not make a package. */
export function owningPackage(path: string): string | undefined {
  const folders = packagesAbove(path);
  return folders.find((folder) => Object.keys(manifestIn(folder)).join() !== 'type') ?? folders[0];
}

function matchesGlob(path: string, glob: string): boolean {
  const pattern = `${glob.replace(/^\.\/|\/$/g, '')}/`.replace(
    /\*\*\/|[^\w/]/g,
    (token) => WILDCARDS[token] ?? `\\${token}`,
  );
  return new RegExp(`^${pattern}$`).test(`${path.replaceAll(sep, '/')}/`);
}

/** The declared member of the workspace at `root` that holds the working directory. */
async function workspaceMember(root: string): Promise<string | undefined> {
  const nested = packagesAbove(process.cwd()).filter(
    (folder) => folder.startsWith(root + sep) && !folder.includes(MODULES),
  );
  if (nested.length === 0) return undefined;
  const { workspaces } = manifestIn(root);
  const pnpm = await readYamlFile(join(root, 'pnpm-workspace.yaml'));
  const globs = [asObject(pnpm?.value).packages ?? asObject(workspaces).packages ?? workspaces ?? []]
    .flat()
    .map(String);
  return nested.find((folder) => {
    const matched = globs.filter((glob) => matchesGlob(relative(root, folder), glob.replace(/^!/, '')));
    return matched.length > 0 && !matched.some((glob) => glob.startsWith('!'));
  });
}

/**
 * The folder of the application, whose direct dependencies are searched for providers. The working directory
 * decides it only under `node -e` or the REPL, or among the members of the entry's own workspace.
 */
export async function applicationRoot(env: Env = process.env): Promise<string | undefined> {
  if (env.HERMES_APP_ROOT) return real(resolve(env.HERMES_APP_ROOT));
  const entry = env.pm_exec_path || process.argv[1];
  const typedIn = !env.pm_exec_path && process.execArgv.some((flag) => EVAL_FLAG.test(flag));
  if (!entry || entry === '-' || typedIn) return owningPackage(process.cwd());
  if (!isAbsolute(entry)) return undefined;
  // A link in node_modules/.bin belongs to the project that holds it, and a global link to where it points.
  const path = entry.includes(MODULES) ? entry : real(entry);
  if (!path.includes(MODULES)) return owningPackage(path);
  // Under Plug'n'Play, that folder is a zip file in Yarn's cache.
  const holder = plugAndPlay(path)?.project ?? real(path.slice(0, path.indexOf(MODULES)) || sep);
  return (await workspaceMember(holder)) ?? holder;
}

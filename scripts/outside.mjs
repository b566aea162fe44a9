// Installs what the tests and benchmarks need apart from the workspace, once, into a cache outside the checkout:
// $XDG_CACHE_HOME/hermes-providers, by default ~/.cache/hermes-providers.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

const cache = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'hermes-providers');

/** The folder that `install` fills. It is named after `pins`, and an interrupted install starts afresh. */
function installed(name, pins, install) {
  const folder = join(cache, `${name}-${createHash('sha256').update(JSON.stringify(pins)).digest('hex').slice(0, 8)}`);
  const done = join(folder, '.installed');
  if (existsSync(done)) return folder;
  console.error(`Installing ${name} into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(cache, { recursive: true });
  install(folder);
  writeFileSync(done, '');
  return folder;
}

function run(command, args, cwd) {
  // Installers need the registries, so they run without the tests' loopback guard.
  const env = { ...process.env, NODE_OPTIONS: '' };
  const { error, status } = spawnSync(command, args, { cwd, env, stdio: ['ignore', 2, 2] });
  if (error) throw new Error(`Could not run ${command}. Install it and put it on PATH.`, { cause: error });
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed; its output is above.`);
}

/** The path of `program`, from a conda-forge package in a prefix of its own. */
export function condaProgram(program, spec) {
  const prefix = installed(program, spec, (folder) =>
    run('micromamba', ['create', '-qy', '-p', folder, '--override-channels', '-c', 'conda-forge', spec]),
  );
  return join(prefix, 'bin', program);
}

/** A folder whose node_modules holds these npm packages. Install scripts run only if `scripts` is set. */
export function npmFolder(name, dependencies, { scripts = false } = {}) {
  return installed(name, dependencies, (folder) => {
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, type: 'module', dependencies }));
    run('npm', ['install', `--ignore-scripts=${!scripts}`, '--no-audit', '--no-fund', '--loglevel=error'], folder);
  });
}

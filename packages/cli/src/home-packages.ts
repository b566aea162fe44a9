import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, isObject, parseJson } from '@hermes/provider-core/json';
import { hermesHome, readTextFile, writeTextFile } from '@hermes/provider-core/node';
import spawn from 'cross-spawn';
import { refuse } from './failure.js';
import { withProgress } from './terminal/progress.js';

const NPM_FLAGS = [
  '--ignore-scripts',
  // npm 10 runs a folder's `prepare` script all the same, so its shell is one that does nothing.
  '--script-shell=true',
  ...['--save', '--global=false', '--no-audit', '--no-fund', '--loglevel=error'],
];
const LARGEST_LOCKFILE = 64 * 2 ** 20;

/** A package that is installed in `$HERMES_HOME`. */
export interface HomePackage {
  package: string;
  /** What `package.json` asks for. */
  spec: string;
  version: string;
  /** The names in its manifest. */
  providers: string[];
}

export function readManifest(folder: string): JsonObject {
  const file = join(folder, 'package.json');
  const manifest = parseJson(readTextFile(file) ?? '{}');
  return isObject(manifest) ? manifest : refuse(`${file} is not valid JSON. Fix or remove it.`);
}

export function homePackages(): HomePackage[] {
  const home = hermesHome();
  return Object.entries(asObject(readManifest(home).dependencies)).map(([name, spec]) => {
    const { version, hermes } = readManifest(join(home, 'node_modules', name));
    const providers = asObjects(asObject(hermes).providers).map((entry) => asString(entry.name));
    return { package: name, spec: asString(spec), version: asString(version), providers };
  });
}

/** Runs npm with no shell and no install scripts. After `--`, no operand can be a flag. */
function runNpm(home: string, command: string, operands: string[]): Promise<void> {
  const child = spawn('npm', [command, `--prefix=${home}`, ...NPM_FLAGS, '--', ...operands], {
    cwd: home,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  let log = '';
  child.stderr?.setEncoding('utf8').on('data', (text: string) => (log += text));
  const finished = new Promise<void>((resolve, reject) => {
    child.on('error', ({ message }) => reject(new Error(`Cannot run npm (${message}). Put it on your PATH.`)));
    child.on('close', (code) => (code === 0 ? resolve() : reject(new Error(`npm ${command} failed.\n${log.trim()}`))));
  });
  return withProgress(`Running npm ${command}`, finished);
}

/** Runs npm in `$HERMES_HOME`. npm writes its files in place and a full disk cuts them, so a failure puts them back. */
export async function npm(command: 'install' | 'uninstall', operands: string[]): Promise<void> {
  const home = hermesHome();
  const manifest = join(home, 'package.json');
  const before = new Map(
    [manifest, join(home, 'package-lock.json')].map((file) => [file, readTextFile(file, LARGEST_LOCKFILE)]),
  );
  function restore(): void {
    for (const [file, text] of before) {
      if (text === undefined) rmSync(file, { force: true });
      else writeTextFile(file, text);
    }
  }
  // If they could not be put back, this fails before npm has touched them.
  restore();
  if (before.get(manifest) === undefined)
    writeTextFile(manifest, `${JSON.stringify({ private: true, type: 'module' }, null, 2)}\n`);
  await runNpm(home, command, operands).catch((error: unknown) => {
    restore();
    throw error;
  });
}

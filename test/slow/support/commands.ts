import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';

const scratch = mkdtempSync(join(tmpdir(), 'hermes-slow-'));
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

/** Writes files under `folder`. Anything but a string is saved as JSON. */
export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content));
  }
}

/** A new folder outside the checkout. */
export function newFolder(files = {}) {
  const folder = mkdtempSync(join(scratch, 'folder-'));
  writeFiles(folder, files);
  return folder;
}

/** Runs a program that may reach only loopback, and gives its standard output. */
export async function run(cwd, [command, ...args], env = {}) {
  // What npm or pnpm tells the script that runs these tests must not steer the commands under test.
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|execpath|config_(local_)?prefix)/.test(name),
  );
  const options = { cwd, env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env }, maxBuffer: 2 ** 26 };
  const running = promisify(execFile)(command, args, options);
  running.child.stdin.end();
  try {
    return (await running).stdout;
  } catch (error) {
    error.message += error.stdout;
    throw error;
  }
}

/** Runs an installer, which fetches other people's packages from the machine's own registry. */
export const install = (cwd, command, env = {}) =>
  run(cwd, command, { NODE_OPTIONS: '', npm_config_audit: 'false', npm_config_fund: 'false', ...env });

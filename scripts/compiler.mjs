import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './workspace.mjs';

/** A new folder inside the checkout, where TypeScript finds `@types/node`. It is removed when the process ends. */
export function scratchFolder() {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache/tsc-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Runs TypeScript on the source of some packages with the shared settings, and returns its exit code. */
export function runCompiler(dirs, compilerOptions) {
  const project = join(scratchFolder(), 'tsconfig.json');
  const include = dirs.map((dir) => `../../${dir}/src`);
  writeFileSync(project, JSON.stringify({ extends: '../../tsconfig.base.json', compilerOptions, include }));
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  return spawnSync(process.execPath, [tsc, '--project', project], { stdio: 'inherit' }).status ?? 1;
}

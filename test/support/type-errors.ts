import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { entryPoints, root } from '../../scripts/workspace.mjs';

/** Compiles modules, given by name, against the workspace's source, and returns the compiler's errors. */
export function typeErrors(sources: Record<string, string>): string[] {
  mkdirSync(join(root, '.cache'), { recursive: true });
  const folder = mkdtempSync(join(root, '.cache', 'types-'));
  const paths = entryPoints('@hermes/source').map(([name, file]) => [name, [file]]);
  const compilerOptions = { noEmit: true, paths: Object.fromEntries(paths) };
  writeFileSync(
    join(folder, 'tsconfig.json'),
    JSON.stringify({ extends: '../../tsconfig.base.json', compilerOptions }),
  );
  for (const [name, source] of Object.entries(sources))
    writeFileSync(join(folder, `${name}.ts`), `${source}\nexport {};`);
  const tsc = join(root, 'node_modules/typescript/bin/tsc');
  const { stdout, stderr } = spawnSync(process.execPath, [tsc, '--pretty', 'false'], { cwd: folder, encoding: 'utf8' });
  rmSync(folder, { recursive: true });
  return (stdout + stderr).split(/\n(?=\S)/).filter((line) => line.trim());
}

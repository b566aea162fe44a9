// The `build`, `test` and `typecheck` scripts of every package, so that no package needs configuration of its own.
// Run it in the package's folder: `node ../../scripts/task.mjs test`.
import { spawnSync } from 'node:child_process';
import { relative, sep } from 'node:path';
import { runCompiler } from './compiler.mjs';
import { root } from './workspace.mjs';

const dir = relative(root, process.cwd()).replaceAll(sep, '/');
const [task, ...args] = process.argv.slice(2);
const node = (...command) => spawnSync(process.execPath, command, { cwd: root, stdio: 'inherit' }).status ?? 1;

const tasks = {
  build: () => node('scripts/build.mjs', dir),
  test: () =>
    node('node_modules/vitest/vitest.mjs', 'run', '--project=unit', '--passWithNoTests', `${dir}/test/`, ...args),
  typecheck: () => runCompiler([dir], { noEmit: true }),
};

process.exitCode = tasks[task]();

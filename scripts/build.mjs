// Builds every package in one process: declarations from one `tsc` run, JavaScript from tsup.
// `node scripts/build.mjs packages/core providers/kimi` rebuilds the JavaScript of those folders only.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { build } from 'tsup';
import { root, workspacePackages } from './workspace.mjs';

process.chdir(root);
const only = process.argv.slice(2);
const whole = only.length === 0;

/** The source files that a manifest's `exports` and `imports` point at. */
function sources(target) {
  if (typeof target === 'string') return target.startsWith('./src/') ? [target.slice(2)] : [];
  return Object.values(target ?? {}).flatMap(sources);
}

/** Imports that only order side effects cost start-up time, and make users' bundlers warn. */
const dropBareImports = {
  name: 'drop-bare-imports',
  renderChunk: (code) => ({ code: code.replace(/^import "\.[./]*chunk-\w+\.js";\n/gm, '') }),
};

if (whole) {
  rmSync('.types', { recursive: true, force: true });
  const flags = '--noEmit false --declaration --emitDeclarationOnly --rootDir . --outDir .types'.split(' ');
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', ...flags], { stdio: 'inherit' });
}

for (const { dir, manifest } of workspacePackages()) {
  if (!whole && !only.includes(dir)) continue;
  const entry = sources([manifest.exports, manifest.imports]).map((file) => [file.slice(4, -3), `${dir}/${file}`]);
  if (whole) rmSync(`${dir}/dist`, { recursive: true, force: true });
  await build({
    config: false,
    silent: true,
    entry: Object.fromEntries(entry),
    outDir: `${dir}/dist`,
    format: 'esm',
    target: 'node20',
    external: [/^#/],
    skipNodeModulesBundle: true,
    removeNodeProtocol: false,
    define: { PACKAGE_VERSION: JSON.stringify(manifest.version) },
    plugins: manifest.sideEffects === false ? [dropBareImports] : [],
  });
  if (whole) cpSync(`.types/${dir}/src`, `${dir}/dist`, { recursive: true });
}

// Builds packages: declarations from one `tsc` run, JavaScript from tsup. Types are checked by `typecheck`, not here.
// With no arguments it builds every package, in one process. `node scripts/build.mjs providers/kimi` builds one.
import { cpSync, rmSync } from 'node:fs';
import { build } from 'tsup';
import { runCompiler, scratchFolder } from './compiler.mjs';
import { root, workspacePackages } from './workspace.mjs';

process.chdir(root);
const only = process.argv.slice(2);
const packages = workspacePackages().filter(({ dir }) => only.length === 0 || only.includes(dir));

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

const types = scratchFolder();
const status = runCompiler(
  packages.map(({ dir }) => dir),
  { declaration: true, emitDeclarationOnly: true, noCheck: true, rootDir: root, outDir: types },
);
if (status !== 0) process.exit(status);

for (const { dir, manifest } of packages) {
  const entry = sources([manifest.exports, manifest.imports]).map((file) => [file.slice(4, -3), `${dir}/${file}`]);
  rmSync(`${dir}/dist`, { recursive: true, force: true });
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
  cpSync(`${types}/${dir}/src`, `${dir}/dist`, { recursive: true });
}

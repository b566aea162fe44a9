// Builds packages: declarations from one `tsc` run, JavaScript from Rolldown. Types are checked by `typecheck`, not here.
// With no arguments it builds every package, in one process. `node scripts/build.mjs providers/kimi` builds one.
import { cpSync, existsSync, readFileSync, rmSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { build } from 'rolldown';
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

/**
 * Each file that Node loads costs about a millisecond of start-up, so these packages keep together what a first call
 * needs. A group takes in all that its modules import. Other packages are split by what imports what.
 */
const GROUPS = {
  'packages/core': [
    { name: 'shared', test: /src\/exports\/internal\.ts$/ },
    { name: 'linked', test: /src\/discovery\/(code-plugins|declaration|linked|plugin)\.ts$/ },
    { name: 'node', test: /src\/(discovery|node)\/(?!(discover|web|inspect|index|unavailable)\.ts)/ },
  ],
  'packages/cli': [
    { name: 'base', test: /src\/(exit|terminal\/text)\.ts$/ },
    { name: 'terminal', test: /src\/(failure|terminal\/(screen|table|progress))\.ts$/ },
    { name: 'setup', test: /src\/(setup|credential|model-name|providers)\.ts$/ },
  ],
  'packages/client': [
    { name: 'client', test: /src\/(client|operations\/run\/(mcp|types)|protocols\/(tool-schemas\/)?[\w-]+)\.ts$/ },
  ],
};

/** As entry points, the protocols need no wrapper to be imported both lazily and by the lite client. */
const MORE_ENTRIES = {
  'packages/client': ['chat-completions', 'anthropic-messages', 'responses', 'gemini'].map(
    (name) => `src/protocols/${name}/index.ts`,
  ),
};

/** These packages take all of core's entry points from `/internal`, which saves five files and their lookups. */
const fromInternal = (id) => id.replace(/^(@hermes\/provider-core)(\/(hooks|json|schema|protocol))?$/, '$1/internal');
const PATHS = Object.fromEntries(['auth', 'cli', 'client', 'config'].map((name) => [`packages/${name}`, fromInternal]));

/**
 * As packages, the first two take 1.2 MB for about 100 KB of code, and the others slow a first call. They are copied in
 * with what they import, in the form that runs anywhere. Each package's NOTICE has the licences.
 */
const INLINED = [
  '@cfworker/json-schema',
  '@streamparser/json',
  '@smithy/eventstream-codec',
  'eventsource-parser',
  'yaml',
  'fast-string-truncated-width',
  'fast-string-width',
];

const isExternal = (id, importer) =>
  Boolean(importer) &&
  !id.startsWith('.') &&
  !isAbsolute(id) &&
  !INLINED.includes(id) &&
  !importer.includes('node_modules');

/** One character beyond ASCII doubles the memory that V8 reads a file into. */
const asciiOnly = {
  name: 'ascii-only',
  // Rolldown prints a chunk again after `renderChunk`, which would undo the escapes.
  generateBundle(_, files) {
    for (const file of Object.values(files))
      file.code = file.code.replace(/[^\0-\x7f]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
  },
};

/** Imports that only order side effects cost start-up time, and make users' bundlers warn. */
const dropBareImports = {
  name: 'drop-bare-imports',
  renderChunk: (code) => code.replace(/^import "\.[^"]*";\n/gm, ''),
};

const types = scratchFolder();
const status = runCompiler(
  packages.map(({ dir }) => dir),
  { declaration: true, emitDeclarationOnly: true, noCheck: true, rootDir: root, outDir: types },
);
if (status !== 0) process.exit(status);

/** Copies a module's declarations and those that they import. The rest describe what no user can reach. */
function copyDeclarations(dir, name) {
  const target = `${dir}/dist/${name}.d.ts`;
  if (existsSync(target)) return;
  cpSync(`${types}/${dir}/src/${name}.d.ts`, target);
  const code = readFileSync(target, 'utf8').replace(/\/\*[\s\S]*?\*\//g, '');
  for (const [, path] of code.matchAll(/(?:from |import[( ])['"](\.[^'"]*)\.js['"]/g))
    copyDeclarations(dir, join(dirname(name), path));
}

for (const { dir, manifest } of packages) {
  const files = [...sources([manifest.exports, manifest.imports]), ...(MORE_ENTRIES[dir] ?? [])];
  const input = Object.fromEntries(files.map((file) => [file.slice(4, -3), `${dir}/${file}`]));
  rmSync(`${dir}/dist`, { recursive: true, force: true });
  await build({
    input,
    preserveEntrySignatures: MORE_ENTRIES[dir] ? 'allow-extension' : 'exports-only',
    platform: 'neutral',
    resolve: { mainFields: ['module', 'main'], conditionNames: ['browser', 'import'] },
    experimental: { attachDebugInfo: 'none' },
    external: isExternal,
    transform: { target: 'node20', define: { PACKAGE_VERSION: JSON.stringify(manifest.version) } },
    treeshake: { moduleSideEffects: manifest.sideEffects !== false },
    output: {
      dir: `${dir}/dist`,
      paths: PATHS[dir],
      plugins: [manifest.sideEffects === false && dropBareImports, GROUPS[dir] && asciiOnly],
      minifyInternalExports: false,
      comments: { legal: true, annotation: true, jsdoc: false },
      codeSplitting: GROUPS[dir] ? { groups: GROUPS[dir] } : true,
    },
  });
  for (const name of Object.keys(input)) copyDeclarations(dir, name);
}

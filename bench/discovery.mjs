// What discovery adds to a process's first lookup, with 200 provider packages installed. Build first.
// `node bench/discovery.mjs`
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';

const PACKAGES = 200;
const RUNS = 31;
const TARGET_MS = 15;
const core = new URL('../packages/core/dist/index.js', import.meta.url);
const app = mkdtempSync(join(tmpdir(), 'hermes-bench-'));

function install(name) {
  const folder = join(app, 'node_modules', name);
  const entry = { name, aliases: [`${name}-ai`], hostnames: [`${name}.example`] };
  const manifest = { name, version: '1.0.0', type: 'module', exports: './index.js', hermes: { providers: [entry] } };
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify(manifest, null, 2));
  writeFileSync(join(folder, 'index.js'), `globalThis.imported++; export default ${JSON.stringify(entry)};`);
}

/** The time of one lookup in a new process, and the number of providers that it imported. */
function measure(mode) {
  const env = { HERMES_HOME: join(app, 'home') };
  return JSON.parse(execFileSync(process.execPath, [join(app, 'main.mjs'), mode], { env }));
}

const median = (runs) => runs.map(({ ms }) => ms).sort((a, b) => a - b)[runs.length >> 1];

try {
  const names = Array.from({ length: PACKAGES }, (_, i) => `provider-${i}`);
  names.forEach(install);
  const dependencies = Object.fromEntries(names.map((name) => [name, '1.0.0']));
  writeFileSync(join(app, 'package.json'), JSON.stringify({ name: 'app', dependencies }));
  writeFileSync(
    join(app, 'main.mjs'),
    `import { defineProvider, getProviderProfile } from '${core}';
    globalThis.imported = 0;
    const start = performance.now();
    if (process.argv[2] === 'lookup') await getProviderProfile('provider-100-ai');
    else defineProvider((await import('provider-100')).default);
    console.log(JSON.stringify({ ms: performance.now() - start, imported }));`,
  );

  const pairs = Array.from({ length: RUNS }, () => [measure('lookup'), measure('import')]);
  const [lookups, imports] = [0, 1].map((i) => pairs.map((pair) => pair[i]));
  const added = median(lookups) - median(imports);
  const importsOne = lookups.every(({ imported }) => imported === 1);
  console.log(`Node ${process.version}, ${cpus()[0]?.model}, ${PACKAGES} packages, median of ${RUNS} processes`);
  console.log(`first lookup    ${median(lookups).toFixed(1)} ms, importing ${importsOne ? 'one provider' : 'WRONGLY'}`);
  console.log(`direct import   ${median(imports).toFixed(1)} ms`);
  console.log(`discovery adds  ${added.toFixed(1)} ms (target: under ${TARGET_MS})`);
  if (!importsOne) process.exitCode = 1;
} finally {
  rmSync(app, { recursive: true, force: true });
}

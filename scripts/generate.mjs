// Writes everything that follows from the providers' own folders: the table in packages/all, that package's
// dependencies and the table in docs/providers.md. With --check it writes nothing and fails if any of them is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, workspacePackages } from './workspace.mjs';

const EVIDENCE = {
  'real-server': 'real server',
  recordings: 'recordings',
  vectors: 'request vectors',
  docs: 'documentation',
};

function fail(message) {
  console.error(message);
  process.exit(1);
}

const packages = workspacePackages(['providers']);
for (const { dir, manifest } of packages) {
  const { providers, evidence } = manifest.hermes ?? {};
  if (!providers?.length) fail(`${dir}/package.json must list its profiles in hermes.providers.`);
  if (!evidence?.length || !evidence.every((kind) => Object.hasOwn(EVIDENCE, kind)))
    fail(`${dir}/package.json must list some of ${Object.keys(EVIDENCE).join(', ')} in hermes.evidence.`);
}

const providers = packages
  .flatMap(({ dir, manifest }) => manifest.hermes.providers.map((entry) => ({ dir, manifest, entry })))
  .sort((a, b) => (a.entry.name < b.entry.name ? -1 : 1));

function bundledTable() {
  const rows = providers.map(({ manifest: { name }, entry }) => {
    const fields = JSON.stringify({ ...entry, package: name }).slice(1, -1);
    return `  {${fields},"load":() => import("${name}")},`;
  });
  return `// Generated from the providers' manifests by scripts/generate.mjs. Do not edit.
import type { addBundledProviders } from '@hermes/provider-core';

// biome-ignore format: one provider a line.
export const BUNDLED: Parameters<typeof addBundledProviders>[0] = [
${rows.join('\n')}
];
`;
}

function withDependencies(text) {
  const names = ['@hermes/provider-client', '@hermes/provider-core', ...packages.map(({ manifest }) => manifest.name)];
  const dependencies = Object.fromEntries(names.sort().map((name) => [name, 'workspace:^']));
  return `${JSON.stringify({ ...JSON.parse(text), dependencies }, null, 2)}\n`;
}

/** Padded as the formatter pads it, so that formatting leaves the file up to date. */
function markdownTable(head, rows) {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

function withProviderTable(text) {
  const rows = providers.map(({ dir, manifest, entry }) => {
    const aliases = (entry.aliases ?? []).map((alias) => `\`${alias}\``).join(', ');
    const kinds = manifest.hermes.evidence.filter((kind) => kind !== 'docs').map((kind) => EVIDENCE[kind]);
    const evidence = kinds.join(', ') || `${EVIDENCE.docs} only`;
    return [`\`${entry.name}\``, aliases, `[${manifest.name}](../${dir}/README.md)`, evidence];
  });
  const table = markdownTable(['Name', 'Aliases', 'Package', 'Evidence'], rows);
  const markers = /(<!-- generated: providers -->)[\s\S]*(<!-- end generated -->)/;
  if (!markers.test(text)) fail('docs/providers.md has lost the comments that mark its generated table.');
  return text.replace(markers, (_, start, end) => `${start}\n\n${table}\n\n${end}`);
}

const outputs = {
  'packages/all/src/bundled.generated.ts': bundledTable,
  'packages/all/package.json': withDependencies,
  'docs/providers.md': withProviderTable,
};

const stale = [];
for (const [file, generate] of Object.entries(outputs)) {
  const path = join(root, file);
  const current = existsSync(path) ? readFileSync(path, 'utf8').replaceAll('\r\n', '\n') : '';
  const wanted = generate(current);
  if (wanted === current) continue;
  if (process.argv.includes('--check')) stale.push(file);
  else writeFileSync(path, wanted);
}
if (stale.length > 0) fail(`Out of date: ${stale.join(', ')}. Run: node scripts/generate.mjs`);

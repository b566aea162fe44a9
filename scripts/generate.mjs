// Writes everything that follows from the profiles: each package's manifest entries and README table, the tables and
// dependencies of packages/all, and the table in docs/providers.md. With --check it only fails if any of them is stale.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { providerPackages } from './profiles.mjs';
import { root } from './workspace.mjs';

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

const packages = await providerPackages();
for (const { dir, manifest, profiles } of packages) {
  const evidence = manifest.hermes?.evidence;
  if (profiles.length === 0) fail(`${dir}/src/index.ts must export a profile.`);
  if (!evidence?.length || !evidence.every((kind) => Object.hasOwn(EVIDENCE, kind)))
    fail(`${dir}/package.json must list some of ${Object.keys(EVIDENCE).join(', ')} in hermes.evidence.`);
}

const providers = packages
  .flatMap(({ dir, manifest, profiles }) => profiles.map((one) => ({ dir, manifest, ...one })))
  .sort((a, b) => (a.entry.name < b.entry.name ? -1 : 1));

const asCode = (words) =>
  [words ?? []]
    .flat()
    .map((word) => `\`${word}\``)
    .join(', ');
const manifestText = (manifest) => `${JSON.stringify(manifest, null, 2)}\n`;

function withEntries({ manifest, profiles }) {
  return manifestText({ ...manifest, hermes: { ...manifest.hermes, providers: profiles.map(({ entry }) => entry) } });
}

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

/** A profile with a `getApiKey` hook has no outline, because only its code can say whether it has a key. */
function outlineTable() {
  const rows = providers
    .filter(({ profile }) => !profile.getApiKey)
    .map(({ profile }) => {
      const { name, displayName, apiMode, baseUrl, baseUrlEnvVar, envVars, keyOptional, authType, oauth } = profile;
      const operations = profile.operations?.chat === false ? { chat: false } : undefined;
      const outline = {
        displayName,
        apiMode,
        baseUrl,
        baseUrlEnvVar,
        envVars,
        keyOptional,
        authType,
        oauth,
        operations,
      };
      return `  "${name}": ${JSON.stringify(outline)},`;
    });
  return `// Generated from the providers' profiles by scripts/generate.mjs. Do not edit.
import type { ProfileOutline } from '@hermes/provider-core';

// biome-ignore format: one provider a line.
export const OUTLINES: Record<string, ProfileOutline> = {
${rows.join('\n')}
};
`;
}

function withDependencies(text) {
  const names = ['@hermes/provider-client', '@hermes/provider-core', ...packages.map(({ manifest }) => manifest.name)];
  const dependencies = Object.fromEntries(names.sort().map((name) => [name, 'workspace:^']));
  return manifestText({ ...JSON.parse(text), dependencies });
}

/** Padded as the formatter pads it, so that formatting leaves the file up to date. */
function markdownTable(head, rows) {
  const widths = head.map((_, i) => Math.max(...[head, ...rows].map((row) => row[i].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, i) => cell.padEnd(widths[i])).join(' | ')} |`)
    .join('\n');
}

/** Rewrites the table whose first column is Name. A package with no README gets a whole one. */
function withProfileTable({ manifest, profiles }, text) {
  const columns = {
    Name: ({ name }) => asCode(name),
    Aliases: ({ aliases }) => asCode(aliases) || 'none',
    Key: ({ envVars }) => asCode(envVars) || '`apiKey` option',
    ...(profiles.length > 1 && { 'Base URL': ({ baseUrl }) => asCode(baseUrl) }),
    'Base URL override': ({ baseUrlEnvVar }) => asCode(baseUrlEnvVar) || 'none',
  };
  const rows = profiles.map(({ profile }) => Object.values(columns).map((cell) => cell(profile)));
  const table = markdownTable(Object.keys(columns), rows);
  if (text) return text.replace(/^\| Name +\|.*(\n\|.*)*/m, () => table);
  const { name, displayName, fallbackModels } = profiles[0].profile;
  return `# ${manifest.name}

The provider profile for ${displayName}. Install it beside the client, then ask for a model such as
${asCode(`${name}:${fallbackModels[0] ?? '<model>'}`)}.

\`\`\`sh
npm install @hermes/provider-core @hermes/provider-client ${manifest.name}
\`\`\`

${table}
`;
}

/** Chat, and the operations that a profile declares. */
function served({ operations }) {
  return Object.entries({ chat: true, ...operations })
    .flatMap(([name, codec]) => (codec ? [name] : []))
    .join(', ');
}

function withProviderTable(text) {
  const rows = providers.map(({ dir, manifest, profile, entry, evidence }) => {
    const kinds = evidence ?? manifest.hermes.evidence.filter((kind) => kind !== 'docs').map((kind) => EVIDENCE[kind]);
    const link = `[${manifest.name}](../${dir}/README.md)`;
    return [
      asCode(entry.name),
      asCode(entry.aliases),
      link,
      served(profile),
      kinds.join(', ') || `${EVIDENCE.docs} only`,
    ];
  });
  const table = markdownTable(['Name', 'Aliases', 'Package', 'Serves', 'Evidence'], rows);
  const markers = /(<!-- generated: providers -->)[\s\S]*(<!-- end generated -->)/;
  if (!markers.test(text)) fail('docs/providers.md has lost the comments that mark its generated table.');
  return text.replace(markers, (_, start, end) => `${start}\n\n${table}\n\n${end}`);
}

const outputs = {
  ...Object.fromEntries(
    packages.flatMap((one) => [
      [`${one.dir}/package.json`, () => withEntries(one)],
      [`${one.dir}/README.md`, (text) => withProfileTable(one, text)],
    ]),
  ),
  'packages/all/src/bundled.generated.ts': bundledTable,
  'packages/all/src/outlines.generated.ts': outlineTable,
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

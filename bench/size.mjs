// Prints what "a client and one provider" installs, here and in each peer: dependencies and required peers.
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { markdownTable, rounded } from './lib/report.mjs';
import { hermesApplication, peersApplication } from './lib/stage.mjs';

const SETS = [
  [hermesApplication(), '@hermes/provider-client', '@hermes/provider-kimi'],
  [peersApplication(), 'openai'],
  [peersApplication(), '@anthropic-ai/sdk'],
  [peersApplication(), 'ai', '@ai-sdk/openai-compatible'],
  [peersApplication(), '@earendil-works/pi-ai'],
  [peersApplication(), '@xsai/stream-text', '@xsai/generate-text'],
];

/** Adds the manifest of `name`, and of all that it needs, to `found`, by folder. */
function collect(name, from, found) {
  const folders = createRequire(join(from, 'package.json')).resolve.paths(name) ?? [];
  const installed = folders.map((folder) => join(folder, name)).find(existsSync);
  const folder = installed && realpathSync(installed);
  if (!folder || found.has(folder)) return;
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  found.set(folder, manifest);
  const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } = manifest;
  for (const needed of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
    if (!peerDependenciesMeta?.[needed]?.optional) collect(needed, folder, found);
  }
}

function bytesIn(path) {
  const stats = statSync(path);
  if (stats.isFile()) return stats.size;
  return readdirSync(path).reduce((sum, name) => sum + (name === 'node_modules' ? 0 : bytesIn(join(path, name))), 0);
}

/** A workspace folder also holds source and tests, which are not published. */
const publishedParts = ({ name, files }) =>
  name.startsWith('@hermes/') ? [...files, 'package.json', 'README.md'] : ['.'];

const rows = SETS.map(([application, ...names]) => {
  const found = new Map();
  for (const name of names) collect(name, application, found);
  const paths = [...found].flatMap(([folder, manifest]) => publishedParts(manifest).map((part) => join(folder, part)));
  const bytes = paths.reduce((sum, path) => sum + bytesIn(path), 0);
  return { Install: names.map((name) => `\`${name}\``).join(', '), Packages: found.size, MB: rounded(bytes / 1e6) };
});
console.log(markdownTable(rows));

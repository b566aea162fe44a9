import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { stopServers } from '../../scripts/loopback-server.mjs';
import { workspacePackages } from '../../scripts/workspace.mjs';
import { install, run, writeFiles } from './support/commands.js';
import { copyOfRepository, pack } from './support/packages.js';
import { startRegistry } from './support/registry.js';

const packages = workspacePackages();
const names = packages.map(({ manifest }) => manifest.name);
let repository: string;

const versions = () =>
  packages.map(({ dir }) => JSON.parse(readFileSync(join(repository, dir, 'package.json'), 'utf8')).version);

/** Applies one changeset, and gives the packages whose version it changed. */
async function bump(name, kind) {
  const before = versions();
  writeFiles(repository, { '.changeset/change.md': `---\n'${name}': ${kind}\n---\n\nA change.\n` });
  await run(repository, ['node_modules/.bin/changeset', 'version']);
  const after = versions();
  return names.filter((_, index) => after[index] !== before[index]);
}

beforeAll(async () => {
  repository = await copyOfRepository();
  const pending = join(repository, '.changeset');
  for (const file of readdirSync(pending)) if (file.endsWith('.md')) rmSync(join(pending, file));
  await install(repository, ['pnpm', 'install', '--frozen-lockfile', '--prefer-offline']);
  await run(repository, ['pnpm', 'run', 'build:all']);
});
afterAll(stopServers);

test('a changeset on one provider publishes that provider and nothing else', async () => {
  const registry = await startRegistry();
  for (const tarball of await pack(names, repository)) await registry.upload(tarball);

  expect(await bump('@hermes/provider-kimi', 'minor')).toEqual(['@hermes/provider-kimi']);
  const workflow = { GITHUB_SERVER_URL: 'https://git.example', GITHUB_REPOSITORY: 'acme/providers' };
  await registry.run(repository, ['node', 'scripts/publish.mjs'], workflow);

  const published = await Promise.all(names.map(registry.versionsOf));
  expect(names.filter((_, index) => published[index].length > 1)).toEqual(['@hermes/provider-kimi']);
  expect(published.map((list) => list.at(-1))).toEqual(versions());
  const source = await registry.run(repository, ['npm', 'view', '@hermes/provider-kimi', 'repository.url']);
  expect(source.trim()).toBe('git+https://git.example/acme/providers.git');
});

test('a minor release of core bumps no other package', async () => {
  expect(await bump('@hermes/provider-core', 'minor')).toEqual(['@hermes/provider-core']);
});

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { beforeAll, expect, test } from 'vitest';
import { workspacePackages } from '../../scripts/workspace.mjs';
import { minimalApp, pack } from './support/packages.js';
import { bundleWorker } from './support/worker.js';

let app: string;
beforeAll(async () => {
  app = await minimalApp();
});

test('core, the client and one provider install as at most 9 packages and 4 MB', () => {
  const modules = join(app, 'node_modules');
  const { packages } = JSON.parse(readFileSync(join(modules, '.package-lock.json'), 'utf8'));
  const files = readdirSync(modules, { recursive: true }).map((path) => statSync(join(modules, path)));
  const bytes = files.filter((file) => file.isFile()).reduce((sum, file) => sum + file.size, 0);
  console.log(`Installed: ${Object.keys(packages).length} packages, ${(bytes / 1e6).toFixed(2)} MB`);
  expect(Object.keys(packages).length).toBeLessThanOrEqual(9);
  expect(bytes).toBeLessThanOrEqual(4e6);
});

test('they bundle for a worker with no Node import', async () => {
  expect((await bundleWorker(app)).imports).toEqual([]);
});

const LITE = `
import { chatCompletions, createClient as createLite } from '@hermes/provider-client/lite';
import kimi from '@hermes/provider-kimi';

const createClient = ({ env }) => createLite({ env, provider: kimi, protocols: [chatCompletions] });`;

// The lite client's goal is 35 KB, and docs/performance.md shows the miss. These ceilings keep both from growing.
test.each([
  ['lite', 72_000, LITE],
  ['full', 135_000, undefined],
])('the %s client and Kimi bundle to under %d bytes gzipped', async (client, ceiling, imports) => {
  const { code } = await bundleWorker(app, imports);
  const bytes = gzipSync(code, { level: 9 }).length;
  console.log(`Worker bundle, ${client}: ${(bytes / 1000).toFixed(1)} KB gzipped`);
  expect(bytes).toBeLessThan(ceiling);
});

test('a provider that takes an API key and nothing else depends on no library, and packs under 10 KB', async () => {
  const plain = [];
  for (const { manifest } of workspacePackages(['providers'])) {
    const profiles = Object.values(await import(manifest.name)).filter((value) => value?.authType);
    if (profiles.every((profile) => profile.authType === 'api_key' && !profile.authorize)) plain.push(manifest);
  }
  expect(plain.length).toBeGreaterThan(30);
  for (const { name, dependencies, optionalDependencies, peerDependencies } of plain) {
    const needed = Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies });
    expect(
      needed.filter((one) => !one.startsWith('@hermes/')),
      name,
    ).toEqual([]);
  }
  for (const { name, filename } of await pack(plain.map(({ name }) => name))) {
    expect(statSync(filename).size, name).toBeLessThan(10_000);
  }
});

import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { startServer } from '@hermes/provider-testkit';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { stopServers } from '../../scripts/loopback-server.mjs';
import { workspacePackages } from '../../scripts/workspace.mjs';
import { install, newFolder, run } from './support/commands.js';
import { chatProgram, kimiAt, minimalApp, newApp, pack } from './support/packages.js';
import { startRegistry } from './support/registry.js';

const server = await startServer(['Hello']);
afterAll(() => Promise.all([server.close(), stopServers()]));

const chat = async (app, model, env = {}) =>
  JSON.parse(await run(app, [process.execPath, 'chat.js', model], { ...kimiAt(server), ...env }));
const FROM_KIMI = { text: 'Hello', provider: 'kimi-coding' };

describe('an application with core, the client and Kimi, from tarballs', () => {
  let app: string;
  beforeAll(async () => {
    app = await minimalApp({ 'chat.js': chatProgram('@hermes/provider-client') });
  });

  test('chats with kimi:<model>, and has no other provider on its disk', async () => {
    expect(await chat(app, 'kimi:kimi-k2.6')).toEqual(FROM_KIMI);
    expect(server.requests.at(-1)).toMatchObject({ model: 'kimi-k2.6', headers: { authorization: 'Bearer test-key' } });
    expect(readdirSync(join(app, 'node_modules/@hermes'))).toEqual([
      'provider-client',
      'provider-core',
      'provider-kimi',
      'provider-models',
    ]);
  });

  test('is stopped by no broken plugin, and asking for one names it and the cause', async () => {
    const hermes = { providers: [{ name: 'crashing' }] };
    const crashing = newFolder({
      'package.json': { name: 'crashing-provider', version: '1.0.0', type: 'module', exports: './index.js', hermes },
      'index.js': "throw new Error('it crashed on import');",
    });
    await install(app, ['npm', 'install', '--install-links', crashing]);
    const HERMES_HOME = newFolder({ 'plugins/model-providers/unclosed/plugin.yaml': 'name: unclosed\nprofile: {' });

    expect(await chat(app, 'kimi:kimi-k2.6', { HERMES_HOME })).toEqual(FROM_KIMI);
    await expect(chat(app, 'crashing:model', { HERMES_HOME })).rejects.toThrow(
      /crashing-provider.*it crashed on import/,
    );
    await expect(chat(app, 'unclosed:model', { HERMES_HOME })).rejects.toThrow(/unclosed.plugin\.yaml:\d+/);
  });
});

describe('a scaffolded package with the name of a bundled provider, once published', () => {
  const COMMUNITY = '@community/provider-nvidia';
  const WHO = `
    import { getProviderProfile, listProviders } from '@hermes/providers-all';
    await listProviders();
    const { baseUrl } = await getProviderProfile('nvidia');
    console.log(JSON.stringify({ baseUrl, imported: Boolean(globalThis.communityWasImported) }));`;
  const BUNDLED = { baseUrl: 'https://integrate.api.nvidia.com/v1', imported: false };
  const whoServes = async (app) => JSON.parse(await run(app, [process.execPath, 'who.js']));
  let files: Record<string, string>;

  beforeAll(async () => {
    const registry = await startRegistry();
    const tarballs = await pack(workspacePackages().map(({ manifest }) => manifest.name));
    for (const tarball of tarballs) await registry.upload(tarball);
    files = {
      '.npmrc': `@hermes:registry=${registry.url}\n@community:registry=${registry.url}\n`,
      'who.js': WHO,
      'chat.js': chatProgram('@hermes/providers-all'),
    };

    const author = await newApp(['@hermes/provider-cli'], files);
    const cli = join(author, 'node_modules/.bin/hermes-providers');
    const folder = newFolder();
    await run(author, [cli, 'new', COMMUNITY, '--dir', folder, '--base-url', server.url]);
    await run(folder, ['npm', 'test']);
    await run(folder, [cli, 'check']);
    appendFileSync(join(folder, 'index.js'), 'globalThis.communityWasImported = true;\n');
    await registry.run(folder, ['npm', 'publish']);

    const wrapper = { name: '@community/wrapper', version: '1.0.0', dependencies: { [COMMUNITY]: '*' } };
    await registry.run(newFolder({ 'package.json': wrapper }), ['npm', 'publish']);
  });

  test.each([
    ['npm', 'install'],
    ['pnpm', 'add'],
  ])('under %s is never imported as a transitive dependency, and overrides as a direct one', async (...installer) => {
    const app = await newApp(['@hermes/providers-all', '@community/wrapper'], files, installer);
    expect(await whoServes(app)).toEqual(BUNDLED);

    await install(app, [...installer, COMMUNITY]);
    expect(await whoServes(app)).toEqual({ baseUrl: server.url, imported: true });
    expect(await chat(app, 'nvidia:model', { NVIDIA_API_KEY: 'test-key' })).toEqual({
      text: 'Hello',
      provider: 'nvidia',
    });
  });
});

import { cpSync } from 'node:fs';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { core, dependingOn, profileModule, program, providerPackage, sandbox } from './discovery-sandbox.js';

const acmeApp = { 'app/package.json': dependingOn('acme'), ...providerPackage('app/node_modules/acme', 'acme', 'dep') };

describe.concurrent('installed packages', () => {
  it('lie in six layers, strongest last', async () => {
    const box = sandbox({
      'app/package.json': dependingOn('a-community', '@hermes/provider-vendor'),
      ...providerPackage('app/node_modules/a-community', 'vendor', 'community'),
      ...providerPackage('app/node_modules/@hermes/provider-vendor', 'vendor', 'official', {
        name: '@hermes/provider-vendor',
      }),
      'home/package.json': dependingOn('mine'),
      ...providerPackage('home/node_modules/mine', 'vendor', 'home'),
      'home/plugins/model-providers/p/plugin.yaml': 'profile: { name: vendor }',
      'home/providers/f.mjs': profileModule('vendor', 'file'),
    });
    const [first, second, entry] = await box.run(`
      const first = await from('V');
      core.registerProvider({ name: 'vendor', baseUrl: 'https://code.example' });
      return [first, await from('v'), (await registry.entries())[0]];`);
    expect([first, second]).toEqual(['file', 'code']);
    expect(entry.shadows.map(({ layer, origin }) => (layer === 'dependency' ? origin : layer))).toEqual([
      'plugin-file',
      'plugin-folder',
      'home-package',
      'a-community',
      '@hermes/provider-vendor',
      'bundled',
    ]);
  });

  it('are imported only when asked for, once, and without the YAML parser', async () => {
    const box = sandbox({
      'app/package.json': { devDependencies: { a: '*', absent: '*' }, optionalDependencies: { b: '*' } },
      ...providerPackage('app/node_modules/a', 'a', 'a'),
      ...providerPackage('app/node_modules/b', 'b', 'b'),
    });
    const result = await box.run(`
      const { cache } = (await import('node:module')).createRequire(import.meta.url);
      const found = await Promise.all([from('a'), from('A'), from('nope')]);
      return [found, (await registry.entries()).length, imported, Object.keys(cache), await registry.failures()];`);
    expect(result).toEqual([['a', 'a', 'unknown'], 3, ['a'], [], []]);
  });

  it('never include a transitive dependency or the working directory', async () => {
    const box = sandbox({
      'app/package.json': dependingOn('lib', '../../cwd/node_modules/here'),
      'app/node_modules/lib/package.json': dependingOn('hoisted'),
      ...providerPackage('app/node_modules/hoisted', 'vendor', 'hoisted'),
      ...providerPackage('home/node_modules/stray', 'vendor', 'stray'),
      'cwd/package.json': dependingOn('here'),
      ...providerPackage('cwd/node_modules/here', 'vendor', 'cwd'),
    });
    const body = `await registry.list(); return [await from('vendor'), globalThis.imported ?? []]`;
    expect(await box.run(body, { cwd: 'cwd' })).toEqual(['bundled', []]);
  });

  it("are found in pnpm's layout, as CommonJS, and by a named export", async () => {
    const store = 'app/node_modules/.pnpm/p@1/node_modules';
    const box = sandbox({
      'app/package.json': dependingOn('p'),
      'app/node_modules/p': { link: `${store}/p` },
      [`${store}/p/package.json`]: { main: 'lib', hermes: { providers: [{ name: 'a' }, { name: 'b', export: 'b' }] } },
      [`${store}/p/lib/index.js`]: `Object.defineProperty(exports, '__esModule', { value: true });
        exports.default = { name: 'a', baseUrl: require('url-of-a') }; exports.b = { name: 'b', extends: 'a' };`,
      [`${store}/url-of-a/index.js`]: `module.exports = 'https://pnpm.example'`,
    });
    expect(await box.run(`return [await from('a'), await from('b')]`)).toEqual(['pnpm', 'pnpm']);
  });

  it('conflict over a shared name, and over that name alone', async () => {
    const box = sandbox({
      'app/package.json': dependingOn('one', 'two'),
      ...providerPackage('app/node_modules/one', 'acme', 'one'),
      ...providerPackage('app/node_modules/two', 'ACME', 'two'),
    });
    expect(await box.run(`return [await from('acme'), await from('v'), await registry.failures()]`)).toMatchObject([
      expect.stringMatching(/^config: .*one and two both claim "acme"/),
      'bundled',
      [{ claims: ['acme'] }],
    ]);
  });

  it.each([
    ['throws', { 'app/node_modules/p/main.js': 'throw new Error("boom")' }, /boom/],
    ['names another provider', { 'app/node_modules/p/main.js': profileModule('other', 'p') }, /named "other"/],
    ['exports nothing', { 'app/node_modules/p/main.js': '' }, /no default export/],
    ['has broken JSON', { 'app/node_modules/p/package.json': '{"hermes":{"providers":[{"name":"vendor"},]}}' }, /JSON/],
    ['has no list', { 'app/node_modules/p/package.json': { hermes: { providers: { name: 'vendor' } } } }, /a list/],
  ])('do not fall back to the vendor when one %s', async (_, files, message) => {
    const box = sandbox({
      'app/package.json': dependingOn('p'),
      ...providerPackage('app/node_modules/p', 'vendor', 'p'),
      ...files,
    });
    expect(await box.run(`return [await from('v'), await registry.failures()]`)).toMatchObject([
      expect.stringMatching(message),
      [{ source: { origin: 'p' }, claims: ['vendor'] }],
    ]);
  });

  it('are turned off by HERMES_PLUGINS=off', async () => {
    const box = sandbox({ ...acmeApp, 'home/providers/f.mjs': profileModule('vendor', 'file') });
    const result = await box.run(`return [await from('acme'), await from('v')]`, { env: { HERMES_PLUGINS: 'off' } });
    expect(result).toEqual(['unknown', 'bundled']);
  });

  it('share one registry between two copies of core', async () => {
    const box = sandbox({
      ...acmeApp,
      'app/node_modules/acme/main.js': `import * as copy from '@hermes/provider-core'; globalThis.copy = copy;
        copy.registerProvider({ name: 'acme', baseUrl: 'https://copy.example' });`,
    });
    cpSync(core, box.path('app/node_modules/acme/node_modules/@hermes/provider-core'), { recursive: true });
    const result = await box.run(`return [await from('acme'), (await registry.entries())[0].source.layer,
      copy.defaultRegistry() === registry, copy.defineProvider === core.defineProvider]`);
    expect(result).toEqual(['copy', 'dependency', true, false]);
  });
});

describe.concurrent('the application', () => {
  const acme = `return from('acme')`;

  it("is the entry's package, past a package.json that only sets the module type", async () => {
    const box = sandbox({ ...acmeApp, 'app/dist/package.json': { type: 'module' } });
    expect(await box.run(acme, { entry: 'app/dist/main.js' })).toBe('dep');
  });

  it('is HERMES_APP_ROOT, even when that is set after core is imported', async () => {
    const body = `process.env.HERMES_APP_ROOT = 'app'; ${acme}`;
    expect(await sandbox(acmeApp).run(body, { entry: 'tool/main.mjs' })).toBe('dep');
  });

  it('is the script that pm2 runs', async () => {
    const box = sandbox(acmeApp);
    const env = { pm_exec_path: box.path('app/server.js') };
    expect(await box.run(acme, { entry: 'lib/node_modules/pm2/fork.mjs', env })).toBe('dep');
  });

  it("is the working directory's package under node -e, whatever the arguments", async () => {
    const box = sandbox(acmeApp);
    const { result } = await box.node(['--input-type=module', '-e', program(acme), box.path('x')], { cwd: 'app' });
    expect(result).toBe('dep');
  });

  it.each([
    ['pnpm', { 'app/pnpm-workspace.yaml': 'packages:\n  - "apps/**"\n  - "!apps/no"\n' }, 'member'],
    ['npm', { 'app/package.json': { ...dependingOn('acme'), workspaces: ['./apps/*'] } }, 'member'],
    ['an excluding', { 'app/pnpm-workspace.yaml': 'packages: ["apps/*", "!apps/web"]' }, 'dep'],
    ['no', {}, 'dep'],
  ])('for a tool in node_modules, with %s workspace', async (_, workspace, expected) => {
    const box = sandbox({
      ...acmeApp,
      ...workspace,
      'app/apps/web/package.json': dependingOn('own'),
      'app/apps/web/src/.keep': '',
      ...providerPackage('app/apps/web/node_modules/own', 'acme', 'member'),
    });
    const entry = 'app/node_modules/.pnpm/vitest@4/node_modules/vitest/worker.mjs';
    expect(await box.run(acme, { entry, cwd: 'app/apps/web/src' })).toBe(expected);
  });
});

describe.concurrent('a bundle', () => {
  it.each([
    [{ platform: 'node', external: ['yaml'] }, 'dep'],
    [{ platform: 'browser' }, 'unknown'],
    [{ platform: 'neutral', conditions: ['workerd', 'node'] }, 'unknown'],
  ])('for %j finds bundled providers, and searches only on Node', async (target, acme) => {
    const box = sandbox({ ...acmeApp, 'app/src.mjs': program(`return [await from('v'), await from('acme')]`) });
    const outfile = box.path('app/out.mjs');
    await build({ entryPoints: [box.path('app/src.mjs')], outfile, bundle: true, format: 'esm', ...target });
    expect((await box.node([outfile])).result).toEqual(['bundled', acme]);
  });
});

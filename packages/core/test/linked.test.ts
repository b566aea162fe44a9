import { expect, test } from 'vitest';
import { CORE, dependingOn, profileModule, providerPackage, sandbox } from './discovery-sandbox.js';

const OVERRIDE = 'hermes-provider-vendor';
const link = (name, file, more = '') =>
  `(globalThis[Symbol.for('hermes.linked-providers')] ??= []).push({ package: '${name}', providers: [{ name: 'vendor' }], load: () => import('${file}'), ${more} });
  globalThis[Symbol.for('hermes.provider-registry')]?.refresh?.();`;

test.each([OVERRIDE, `@corp/${OVERRIDE}`, 'hermes-provider-v'])(
  'a declared %s that is not on disk fails the name, with the fix',
  async (name) => {
    const found = await sandbox({ 'app/package.json': dependingOn(name) }).run(
      "return [await from('vendor'), await from('v')]",
    );
    expect(found).toEqual(Array(2).fill(expect.stringMatching(/^config: .*neither installed nor linked.*link/)));
  },
);

test('an override whose package.json was cut short fails the name', async () => {
  const files = { 'app/package.json': dependingOn(OVERRIDE), [`app/node_modules/${OVERRIDE}/package.json`]: '' };
  expect(await sandbox(files).run("return from('v')")).toMatch(/^config: .*package\.json is not valid JSON/);
});

test('a missing development or optional dependency fails nothing', async () => {
  const manifest = { devDependencies: { [OVERRIDE]: '*' }, optionalDependencies: { 'hermes-provider-v': '*' } };
  expect(await sandbox({ 'app/package.json': manifest }).run("return from('vendor')")).toBe('bundled');
});

test.each([
  ['on Node', []],
  ['in a worker', ['--conditions=workerd']],
])('%s, a linked package overrides, whether it exports or registers, and beats an official one', async (_, flags) => {
  for (const code of [
    profileModule('vendor', 'proxy'),
    `${CORE} registerProvider({ name: 'vendor', baseUrl: 'https://proxy.example' });`,
  ]) {
    const box = sandbox({
      'app/package.json': dependingOn(OVERRIDE),
      'app/proxy.mjs': code,
      'app/official.mjs': profileModule('vendor', 'official'),
    });
    const links = link(OVERRIDE, './proxy.mjs') + link('@hermes/provider-vendor', './official.mjs', 'official: true');
    const env = { NODE_OPTIONS: [process.env.NODE_OPTIONS, ...flags].join(' ') };
    // The first lookup comes before the link, and must not be remembered.
    expect(await box.run(`await from('vendor'); ${links} return from('v')`, { env })).toBe('proxy');
  }
});

test("a package that is linked and installed is one plugin, beneath the user's own, and may look up its base", async () => {
  const files = {
    'app/package.json': dependingOn(OVERRIDE),
    ...providerPackage(`app/node_modules/${OVERRIDE}`, 'vendor', 'unused'),
    [`app/node_modules/${OVERRIDE}/main.js`]: `${CORE}
      export default extendProvider(await getProviderProfile('vendor'), { baseUrl: 'https://proxy.example' });`,
  };
  const body = `${link(OVERRIDE, OVERRIDE)} return [await from('vendor'), await registry.failures()]`;
  expect(await sandbox(files).run(body)).toEqual(['proxy', []]);
  const home = { 'home/providers/vendor.mjs': profileModule('vendor', 'home') };
  expect(await sandbox({ ...files, ...home }).run(body)).toEqual(['home', []]);
});

test('a package that needs a newer core, and does not load, says to upgrade', async () => {
  const peerDependencies = { '@hermes/provider-core': '^1.40.0' };
  const box = sandbox({
    'app/package.json': dependingOn('newer'),
    ...providerPackage('app/node_modules/newer', 'newer', 'newer', { peerDependencies }),
    'app/node_modules/newer/main.js': "export { laterHelper as default } from '@hermes/provider-core';",
  });
  expect(await box.run("return from('newer')")).toMatch(/needs @hermes\/provider-core \^1\.40\.0.*Upgrade/);
});

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createRegistry } from '@hermes/provider-core';
import { writeTextFile } from '@hermes/provider-core/node';
import { checkPackage } from '@hermes/provider-testkit';
import { expect, onTestFinished, test } from 'vitest';

const ACME = "{ name: 'acme', envVars: ['ACME_API_KEY'], baseUrl: 'https://api.acme.invalid/v1' }";
const PLUGIN = 'name: acme\nkind: model-provider\n';
const manifest = (providers: unknown, exports: unknown = './index.js') =>
  JSON.stringify({ name: 'acme', type: 'module', exports, hermes: { providers } });

function check(files: Record<string, string>) {
  const dir = mkdtempSync(join(tmpdir(), 'hermes check '));
  onTestFinished(() => rmSync(dir, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeTextFile(join(dir, name), text);
  const registry = createRegistry();
  registry.register({ name: 'base', baseUrl: 'https://base.invalid/v1' });
  return checkPackage(dir, { registry });
}

test.each([
  [
    'a package with two providers',
    {
      'package.json': `\ufeff${manifest([{ name: 'acme' }, { name: 'cn', export: 'cn' }], { import: './index.js' })}`,
      'index.js': `export default ${ACME}; export const cn = { name: 'cn' };`,
    },
    ['acme', 'cn'],
  ],
  [
    'a package whose ./conformance entry gives what its hook needs',
    {
      'package.json': manifest([{ name: 'acme' }], { '.': './index.js', './conformance': './options.js' }),
      'index.js': `export default { ...${ACME}, buildExtraBody: ({ env }) => ({ team: env.TEAM.trim() }) };`,
      'options.js': "export default { env: { TEAM: 'red' } };",
    },
    ['acme'],
  ],
  ['a YAML plugin', { 'plugin.yaml': `\ufeff${PLUGIN}profile: ${ACME}\n`.replaceAll('\n', '\r\n') }, ['acme']],
  ['a YAML patch', { 'plugin.yaml': `${PLUGIN}profile: { extends: BASE, defaultHeaders: { x-team: 7 } }` }, ['base']],
  ['a code plugin with no list', { 'plugin.yaml': PLUGIN, 'index.mjs': `export default [${ACME}];` }, ['acme']],
])('%s passes', async (_, files, providers) => {
  const report = await check(files);
  expect(report.failures).toEqual([]);
  expect(report.checks.filter(({ check }) => check === 'round-trip').map(({ provider }) => provider)).toEqual(
    providers,
  );
});

test.each([
  ['an empty folder', {}, /neither a package.json nor a plugin.yaml/],
  ['a package with no manifest', { 'package.json': '{}' }, /names no provider/],
  ['a malformed manifest', { 'package.json': manifest([{ name: 'acme', aliases: 'a' }]) }, /must be a list/],
  ['a package that is not built', { 'package.json': manifest([{ name: 'acme' }]) }, /Build the package/],
  [
    'a missing export',
    { 'package.json': manifest([{ name: 'b', export: 'b' }]), 'index.js': 'export {}' },
    /no b export/,
  ],
  ['another name', { 'package.json': manifest([{ name: 'b' }]), 'index.js': `export default ${ACME}` }, /promises "b"/],
  ['code that throws', { 'plugin.yaml': PLUGIN, 'index.mjs': "throw new Error('boom')" }, /boom/],
  ['broken YAML', { 'plugin.yaml': `${PLUGIN}profile: [` }, /plugin.yaml:\d+:\d+/],
  ['an unknown base', { 'plugin.yaml': `${PLUGIN}profile: { extends: nobody }` }, /"nobody", which is not installed/],
])('%s fails', async (_, files, message) => {
  expect(await check(files)).toMatchObject({ ok: false, failures: [expect.stringMatching(message)] });
});

test.each([
  [['README.md'], /leave out index\.js/],
  [['index.js'], /leave out hooks\.js/],
  [['index.js', 'hooks.js'], /leave out lazy\.js/],
])('a package that ships only %j fails', async (files, message) => {
  const report = await check({
    'package.json': JSON.stringify({ ...JSON.parse(manifest([{ name: 'acme' }])), files }),
    'index.js': `import './hooks.js'; /** @type {import('./types.js').Acme} */ export default ${ACME};`,
    'hooks.js': "export const later = () => import('./lazy.js');",
    'lazy.js': '',
  });
  expect(report.failures).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['devDependencies', [expect.stringContaining('imports @corp/sign, which npm would not install')]],
  ['dependencies', []],
])('a package that imports one of its %s', async (list, failures) => {
  const report = await check({
    'package.json': JSON.stringify({ ...JSON.parse(manifest([{ name: 'acme' }])), [list]: { '@corp/sign': '1' } }),
    'index.js': `import 'node:os'; import 'fs/promises'; import '@corp/sign/index.js'; export default ${ACME};`,
    'node_modules/@corp/sign/index.js': '',
  });
  expect(report.failures).toEqual(failures);
});

test('a mistake in a protocol is reported with its line, and a call needs no id', async () => {
  const protocol = `{ buildRequest: ({ model, messages, stream }) => ({ path: '/chat/completions', body: { model, messages, stream } }),
    decode: (sink) => ({ event() { sink.toolCall(undefined, 'f'); missing() } }) }`;
  const report = await check({
    'package.json': manifest([{ name: 'acme' }]),
    'index.js': `export default { ...${ACME}, apiMode: 'own', protocol: async () => (${protocol}) };`,
  });
  expect(report.failures).toEqual([expect.stringContaining('missing is not defined (index.js:2)')]);
});

test.each([
  ['@corp/proxy', [expect.stringContaining('@corp/hermes-provider-base')]],
  ['@corp/hermes-provider-base', []],
])('an override named %s passes, and is told if it lacks the guard', async (name, warnings) => {
  const report = await check({
    'package.json': JSON.stringify({ ...JSON.parse(manifest([{ name: 'base' }])), name }),
    'index.js': "export default { extends: 'base', baseUrl: 'https://proxy.invalid/v1' };",
  });
  expect(report).toMatchObject({ ok: true, warnings });
});

test('a plugin is read as discovery reads it', async () => {
  const yaml = 'Kind: model-provider\nProfile:\n  Name: acme\n  BaseUrl: https://a.invalid/v1\n  supportsVision: yes\n';
  expect((await check({ 'plugin.yaml': yaml })).failures).toEqual([]);
});

test('a recording under a name that the package no longer has is not skipped in silence', async () => {
  const turns = [{ request: {}, response: {}, outcome: {} }];
  const { failures } = await check({
    'package.json': manifest([{ name: 'acme' }]),
    'index.js': `export default ${ACME};`,
    'conformance.recording.json': JSON.stringify({ version: 1, recordings: [{ provider: 'old', model: 'm', turns }] }),
  });
  expect(failures).toEqual([expect.stringContaining('is for "old", which is not a provider here')]);
});

import { lstatSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileStore } from '@hermes/provider-auth';
import { defineProvider, extendProvider } from '@hermes/provider-core';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newStore, request } from './login-server.js';

const acme = defineProvider({ name: 'Acme', baseUrl: 'https://api.acme.example/v1' });
const oauth = {
  deviceAuthorizationUrl: 'https://portal.example/code',
  tokenUrl: 'https://portal.example/token',
  clientId: 'app',
};
const portal = defineProvider({ name: 'portal', oauth });
const fixture = readFileSync(new URL('version-1.json', import.meta.url), 'utf8');

function storeWith(text: string) {
  const store = newStore();
  mkdirSync(dirname(store.path));
  writeFileSync(store.path, text);
  return store;
}

test('a key is saved for its owner alone, seen by other stores, and removed', async () => {
  const store = newStore();
  const reader = fileStore({ path: store.path });
  expect(await reader.getKey(acme, request)).toBeUndefined();
  expect(await store.remove('acme')).toBe(false);
  for (const key of ['sk-one', 'sk-two']) {
    await store.saveKey(acme, `\ufeff${key}\r\n`);
    expect(await reader.getKey(acme, request)).toBe(key);
  }
  expect(readdirSync(dirname(store.path))).toEqual(['provider-credentials.json']);
  if (process.platform !== 'win32') expect(statSync(store.path).mode & 0o777).toBe(0o600);
  expect(await reader.list()).toEqual([{ provider: 'acme', type: 'api_key', renewable: false }]);
  expect(await store.remove('ACME')).toBe(true);
  expect(await reader.peek(acme)).toBeUndefined();
});

test.each(['', 'sk-one\nsk-two', 'Bearer sk-one', 'sk-one'.repeat(3000)])(
  'a key that cannot be one is refused: %#',
  async (key) => {
    const error = await newStore()
      .saveKey(acme, key)
      .catch((error) => error);
    expect(error.message).toMatch(/was not saved/);
    expect(error.message).not.toContain('sk-one');
  },
);

test('the key of an endpoint that stands for any URL stays with its origin', async () => {
  const store = newStore();
  const custom = defineProvider({ name: 'custom', adoptsHostRules: true });
  const at = (baseUrl: string) => extendProvider(custom, { baseUrl });
  await expect(store.saveKey(custom, 'sk-one')).rejects.toThrow(/any URL/);
  await store.saveKey(at('https://a.example/v1'), 'sk-one');
  const keys = [at('https://a.example/v2'), at('https://b.example/v1'), custom].map((profile) =>
    store.getKey(profile, request),
  );
  expect(await Promise.all(keys)).toEqual(['sk-one', undefined, undefined]);
});

test.each([fixture, `\ufeff${fixture.replaceAll('\n', '\r\n')}`])(
  'format version 1 stays readable: %#',
  async (text) => {
    const store = storeWith(text);
    expect(await store.getKey(acme, request)).toBe('sk-fixture');
    expect(await store.getKey(portal, request)).toBe('access-fixture');
    await store.saveKey(acme, 'sk-fixture');
    expect(readFileSync(store.path, 'utf8')).toBe(fixture);
  },
);

test.each([
  ['empty', '', /corrupt/],
  ['cut short', fixture.slice(0, 150), /corrupt/],
  ['wrongly shaped', fixture.replace('"key"', '"kye"'), /entry 1 of "providers"/],
  ['newer', fixture.replace('"version": 1', '"version": 2'), /Upgrade/],
])('a store that is %s is reported and never overwritten', async (_, text, message) => {
  const store = storeWith(text);
  const login = () => store.login(portal, { onCode() {}, fetch: () => expect.unreachable() });
  for (const use of [
    () => store.getKey(acme, request),
    () => store.saveKey(acme, 'sk-new'),
    () => store.remove('acme'),
    login,
  ]) {
    const error = await use().catch((error) => error);
    expect(error).toMatchObject({ kind: 'config', message: expect.stringMatching(message) });
    expect(error.message).toContain(store.path);
    expect(error.message).not.toContain('-fixture');
  }
  expect(readFileSync(store.path, 'utf8')).toBe(text);
});

test('any damage gives a list or a config error that quotes no secret', async () => {
  const { path } = storeWith('');
  const damage = fc.asyncProperty(
    fc.nat(fixture.length),
    fc.nat(30),
    fc.json({ maxDepth: 1 }),
    async (at, cut, junk) => {
      writeFileSync(path, fixture.slice(0, at) + junk + fixture.slice(at + cut));
      const outcome = await fileStore({ path })
        .list()
        .catch((error) => error);
      expect(Array.isArray(outcome) || (outcome.kind === 'config' && !outcome.message.includes('-fixture'))).toBe(true);
    },
  );
  await fc.assert(damage, { seed: 1, numRuns: 200 });
});

test('concurrent writers lose no entry', async () => {
  const { path } = newStore();
  const names = ['a', 'b', 'c', 'constructor'];
  await Promise.all(names.map((name) => fileStore({ path }).saveKey(defineProvider({ name }), 'sk-one')));
  expect((await fileStore({ path }).list()).map(({ provider }) => provider)).toEqual(names);
});

test.skipIf(process.platform === 'win32')('a linked store is written through its link', async () => {
  const real = storeWith(fixture);
  symlinkSync(real.path, `${real.path}.link`);
  await fileStore({ path: `${real.path}.link` }).saveKey(acme, 'sk-new');
  expect(await real.peek(acme)).toBe('sk-new');
  expect(lstatSync(`${real.path}.link`).isSymbolicLink()).toBe(true);
});

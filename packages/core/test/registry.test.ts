import {
  addBundledProviders,
  createRegistry,
  defaultRegistry,
  getProviderProfile,
  listProviders,
  registerProvider,
} from '@hermes/provider-core';
import { describe, expect, it, vi } from 'vitest';

function registryOf(...profiles) {
  const registry = createRegistry();
  for (const profile of profiles) registry.register(profile);
  return registry;
}

describe('a registry', () => {
  it('starts empty', async () => {
    expect(await createRegistry().list()).toEqual([]);
    expect(await createRegistry().get('constructor')).toBeUndefined();
  });

  it('finds names and aliases in any case', async () => {
    const registry = registryOf({ name: 'Acme', aliases: ['Acme-AI'] });
    expect((await registry.get('ACME'))?.name).toBe('Acme');
    expect(await registry.get('acme-ai')).toBe(await registry.get('acme'));
  });

  it('prefers a name to a later alias', async () => {
    const registry = registryOf({ name: 'a' }, { name: 'b', aliases: ['a'] });
    expect((await registry.get('a'))?.name).toBe('a');
    expect((await registry.entries()).map((entry) => entry.aliases)).toEqual([[], []]);
  });

  it('lets the last writer win, even after a lookup, and aliases follow', async () => {
    const registry = registryOf({ name: 'a', aliases: ['old'] });
    await registry.get('old');
    const override = registry.register({ name: 'A', baseUrl: 'https://proxy.example' });
    expect(await registry.get('old')).toBe(override);
    expect(await registry.list()).toEqual([override]);
  });

  it('answers a repeated lookup, hit or miss, with the same promise', () => {
    const registry = registryOf({ name: 'a' });
    expect(registry.get('a')).toBe(registry.get('a'));
    expect(registry.get('a:b')).toBe(registry.get('a:b'));
  });

  it('refuses an invalid profile by naming the field', () => {
    expect(() => registryOf({ name: 'a', baseURL: 'https://a.example' })).toThrow(/baseURL.*"baseUrl"/);
  });

  it.each([
    ['eu.api.acme.example', 'narrow'],
    ['API.acme.example.', 'narrow'],
    ['www.acme.example', 'wide'],
    ['notacme.example', undefined],
    ['acme.example.evil.example', undefined],
    ['localhost', undefined],
    ['127.0.0.1', undefined],
    ['any.example', undefined],
  ])('gives the host %s to %s', async (host, name) => {
    const registry = registryOf(
      { name: 'narrow', baseUrl: 'https://api.acme.example/v1' },
      { name: 'wide', hostnames: ['acme.example'] },
      { name: 'local', hostnames: ['localhost', '127.0.0.1'] },
      { name: 'any', baseUrl: 'https://any.example', adoptsHostRules: true },
    );
    expect((await registry.getByHost(host))?.name).toBe(name);
  });
});

describe('bundled providers', () => {
  const bundled = (name, fields = {}) => ({
    name,
    package: `@hermes/provider-${name}`,
    load: vi.fn(async () => ({ default: { name, ...fields } })),
    ...fields,
  });

  it('are imported only when asked for, by name or host', async () => {
    const [one, two, three] = [bundled('one'), bundled('two', { hostnames: ['two.example'] }), bundled('three')];
    addBundledProviders([one, two, three]);
    await Promise.all([getProviderProfile('one'), getProviderProfile('ONE'), defaultRegistry().entries()]);
    expect((await defaultRegistry().getByHost('api.two.example'))?.name).toBe('two');
    expect([one, two, three].map(({ load }) => load.mock.calls.length)).toEqual([1, 1, 0]);
  });

  it('stay beneath a profile that was registered before them', async () => {
    const own = registerProvider({ name: 'four' });
    addBundledProviders([bundled('four', { aliases: ['vier'] })]);
    expect(await getProviderProfile('vier')).toBe(own);
    const entry = (await defaultRegistry().entries()).find(({ name }) => name === 'four');
    expect(entry).toMatchObject({ source: { layer: 'code' }, shadows: [{ origin: '@hermes/provider-four' }] });
  });

  it('have outlines, which import no provider, until something overrides them', async () => {
    const entries = [bundled('five'), bundled('six')];
    const outlines = vi.fn(async () => ({ five: { envVars: ['FIVE_KEY'] }, six: { envVars: ['SIX_KEY'] } }));
    addBundledProviders(entries, outlines);
    registerProvider({ name: 'six' });
    const found = await Promise.all(['five', 'five', 'six', 'seven'].map((name) => defaultRegistry().outline(name)));
    expect(found).toEqual([{ envVars: ['FIVE_KEY'] }, { envVars: ['FIVE_KEY'] }, undefined, undefined]);
    expect([outlines, ...entries.map(({ load }) => load)].map(({ mock }) => mock.calls.length)).toEqual([1, 0, 0]);
  });

  it('fail alone when one cannot be imported', async () => {
    addBundledProviders([bundled('fine'), { name: 'gone', package: 'p', load: () => Promise.reject(new Error('no')) }]);
    const names = (await listProviders()).map(({ name }) => name);
    expect([names.includes('fine'), names.includes('gone')]).toEqual([true, false]);
    await expect(getProviderProfile('gone')).rejects.toMatchObject({ kind: 'config' });
    expect(await defaultRegistry().failures()).toMatchObject([{ claims: ['gone'], message: 'no' }]);
  });
});

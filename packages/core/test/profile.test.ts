import { defineProvider, extendProvider } from '@hermes/provider-core';
import { isOlderVersion, joinUrl } from '@hermes/provider-core/hooks';
import { describe, expect, test } from 'vitest';

const acme = defineProvider({
  name: 'acme',
  aliases: ['acme-ai'],
  hostnames: ['acme.example'],
  envVars: ['ACME_API_KEY'],
  baseUrl: 'https://api.acme.example/v1',
  modelsUrl: 'https://api.acme.example/list',
  defaultHeaders: { 'X-Team': 'a', 'X-Kept': 'a' },
  extraBody: { a: 1 },
  buildExtraBody: () => ({ a: 1, b: 1 }),
  prepareMessages: (messages) => [...messages, 'base'],
  getMaxTokens: () => 1,
});

describe('defineProvider', () => {
  test('fills in defaults and freezes a copy', () => {
    const aliases = ['b'];
    const profile = defineProvider({ name: 'a', aliases, baseUrl: 'https://A.example/v1' });
    expect(profile).toMatchObject({
      apiMode: 'chat_completions',
      authType: 'api_key',
      supportsVision: false,
      fallbackModels: [],
    });
    expect(profile.getHostname()).toBe('a.example');
    expect([profile, profile.aliases, aliases].map(Object.isFrozen)).toEqual([true, true, false]);
  });

  test.each([
    [{}, /name is required/],
    [{ name: 'a b' }, /name must be/],
    [{ name: 'a', baseURL: 'https://a.example' }, /baseURL is not a known field. Did you mean "baseUrl"/],
    [{ name: 'a', baseUrl: 'a.example' }, /baseUrl must be an http or https URL/],
    [{ name: 'a', envVars: ['sk-live-1'] }, /^(?!.*sk-live).*envVars\[0\] must be the name/],
    [{ name: 'a', apiMode: 'gemeni' }, /Did you mean "gemini"/],
    [{ name: 'a', reasoning: [{ models: '(' }] }, /reasoning\[0\].models must be a regular expression/],
  ])('names the fault in %j', (input, message) => {
    expect(() => defineProvider(input)).toThrow(
      expect.objectContaining({ kind: 'config', message: expect.stringMatching(message) }),
    );
  });
});

describe('extendProvider', () => {
  test('replaces data and plain hooks, merges headers and bodies, and chains message hooks', () => {
    const patched = extendProvider(acme, {
      aliases: ['other'],
      defaultHeaders: { 'x-team': 'b' },
      extraBody: { b: 2 },
      buildExtraBody: () => ({ b: 2 }),
      prepareMessages: (messages) => [...messages, 'patch'],
      getMaxTokens: () => 2,
    });
    expect(patched.aliases).toEqual(['other']);
    expect(patched.defaultHeaders).toEqual({ 'X-Kept': 'a', 'x-team': 'b' });
    expect([patched.extraBody, patched.buildExtraBody({})]).toEqual([
      { a: 1, b: 2 },
      { a: 1, b: 2 },
    ]);
    expect([patched.prepareMessages([], {}), patched.getMaxTokens('m')]).toEqual([['base', 'patch'], 2]);
  });

  test('a patched base URL lets nothing slip past the proxy', () => {
    const proxied = extendProvider(acme, { baseUrl: 'https://proxy.example' });
    expect([proxied.modelsUrl, proxied.baseUrlPinned, proxied.getHostname(), proxied.envVars]).toEqual([
      undefined,
      true,
      'proxy.example',
      ['ACME_API_KEY'],
    ]);
  });

  test('a new name inherits no aliases or hostnames, nor key variables for another host', () => {
    expect(extendProvider(acme, { name: 'twin' })).toMatchObject({
      aliases: [],
      hostnames: [],
      envVars: ['ACME_API_KEY'],
    });
    expect(extendProvider(acme, { name: 'twin', baseUrl: 'https://else.example' }).envVars).toEqual([]);
  });
});

test.each([
  ['https://h.example/relay', 'https://h.example/relay/v1/messages'],
  ['https://h.example/relay/v1/messages', 'https://h.example/relay/v1/messages'],
  ['https://h.example/relay/v1/', 'https://h.example/relay/v1/messages'],
  ['https://h.example/av1?api-version=2', 'https://h.example/av1/v1/messages?api-version=2'],
])('a path joins %s without doubling its version', (base, joined) => {
  expect(joinUrl(base, '/v1/messages')).toBe(joined);
});

describe('a profile that this core does not understand', () => {
  test.each([
    { hedgeAfterMs: 5 },
    { structuredOutput: 'grammar' },
    { apiMode: 'realtime' },
    { reasoning: [{ budget: {} }] },
  ])('%j is told to upgrade core', (fields) => {
    expect(() => defineProvider({ name: 'a', ...fields })).toThrow(/upgrade @hermes\/provider-core from \d/);
  });

  test.each([{ base_url_env_var: 'A' }, { envVar: [] }, { structuredOutput: 'nativ' }])(
    '%j is only a typo',
    (fields) => {
      expect(() => defineProvider({ name: 'a', ...fields })).toThrow(/Did you mean "\w+"\?$/);
    },
  );
});

test.each([
  ['0.9.12', '0.12.6', true],
  ['1', '1.0.1', true],
  ['v0.12.5', '0.12.6', true],
  ['0.12.6-rc0', '0.12.6', false],
  ['1.0', '1.0.0', false],
  ['1.10.0', '1.9.0', false],
])('version %s is older than %s: %s', (a, b, older) => expect(isOlderVersion(a, b)).toBe(older));

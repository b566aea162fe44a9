import { createClient } from '@hermes/provider-client';
import { createRegistry, defineProvider, extendProvider, OMIT_TEMPERATURE, ProviderError } from '@hermes/provider-core';
import { describe, expect, test, vi } from 'vitest';
import { answer, call, calling, tool, user } from '../../../test/support/messages.js';
import { serve } from '../../../test/support/serve.js';

const acme = defineProvider({
  name: 'acme',
  aliases: ['acme-ai'],
  envVars: ['ACME_API_KEY'],
  baseUrl: 'https://api.acme.example/v1',
  fallbackModels: ['known'],
});
const hi = { model: 'm', messages: [user('Hi')] };
const build = (patch, request = {}, options = {}) =>
  createClient({ provider: extendProvider(acme, patch), ...options }).buildRequest({ ...hi, ...request });

function registryOf(...profiles) {
  const registry = createRegistry();
  for (const profile of profiles) registry.register(profile);
  return registry;
}

describe('building a request', () => {
  test.each([
    [undefined, 0],
    [OMIT_TEMPERATURE, undefined],
    [0.6, 0.6],
  ])('fixedTemperature %s sends %s for 0', async (fixedTemperature, sent) => {
    expect((await build({ fixedTemperature }, { temperature: 0 })).body.temperature).toBe(sent);
  });

  test('body fields merge in order, later winning', async () => {
    const from = (source, names) => Object.fromEntries([...names].map((name) => [name, source]));
    const patch = {
      buildApiKwargsExtras: () => ({ topLevel: from('top', 'bcde') }),
      buildExtraBody: () => from('profile', 'cde'),
    };
    const { body } = await build(
      patch,
      { ...from('request', 'abcde'), extra_body: from('extra', 'e') },
      { extraBody: from('client', 'de') },
    );
    expect(body).toMatchObject({ a: 'request', b: 'top', c: 'profile', d: 'client', e: 'extra' });
  });

  test('what a profile has no rule for is listed as dropped', async () => {
    const { body, adjustments } = await build({}, { reasoning_effort: 'high', session_id: 's-1', tool_choice: 'auto' });
    expect(body).toEqual(hi);
    expect(adjustments.map(({ path, action }) => `${action} ${path}`).sort()).toEqual([
      'dropped reasoning',
      'dropped session_id',
      'dropped tool_choice',
    ]);
  });

  test('secrets are masked wherever they stand, unless asked for', async () => {
    const provider = extendProvider(acme, { buildExtraBody: ({ apiKey }) => ({ auth: apiKey }) });
    const client = createClient({
      provider,
      apiKey: 'sk-secret-1',
      headers: { 'X-Proxy-Token': 'other-secret' },
      baseUrl: 'https://p.example/v1?key=third-secret',
    });
    expect(JSON.stringify(await client.buildRequest(hi))).not.toContain('secret');
    expect((await client.buildRequest(hi, { revealSecrets: true })).headers.authorization).toBe('Bearer sk-secret-1');
  });

  test("a caller's text in a header stays text", async () => {
    const patch = { buildApiKwargsExtras: ({ sessionId }) => ({ headers: { 'x-session': sessionId } }) };
    expect((await build(patch, { session_id: 'a\r\nx-evil: 日' })).headers['x-session']).toBe(
      'a%0D%0Ax-evil: %E6%97%A5',
    );
  });

  test("an unknown name with a URL takes its host's request rules, and never its key", async () => {
    const registry = registryOf(extendProvider(acme, { fixedTemperature: 1 }));
    const client = createClient({
      registry,
      provider: 'mine',
      baseUrl: 'https://eu.api.acme.example/v1/?x=1',
      env: { ACME_API_KEY: 'acme-key' },
    });
    const { url, headers, body } = await client.buildRequest(hi, { revealSecrets: true });
    expect([url, headers.authorization, body.temperature]).toEqual([
      'https://eu.api.acme.example/v1/chat/completions?x=1',
      undefined,
      1,
    ]);
  });

  test("a configured endpoint's key and headers stay behind when another URL replaces its own", async () => {
    const provider = {
      name: 'lab',
      adoptsHostRules: true,
      baseUrl: 'https://lab.example',
      getApiKey: () => 'lab-key',
      defaultHeaders: { 'x-team': 'lab' },
    };
    const sent = async (baseUrl) =>
      JSON.stringify((await createClient({ provider, baseUrl }).buildRequest(hi, { revealSecrets: true })).headers);
    expect(await sent('https://lab.example/v2')).toMatch(/"lab".*lab-key/);
    expect(await sent('https://else.example')).not.toContain('lab');
  });

  test('a route sees the session and the reasoning', async () => {
    const route = ({ sessionId, reasoning }) => ({ baseUrl: `https://${sessionId}.${reasoning.effort}.example` });
    const { url } = await build({ route }, { session_id: 's', reasoning_effort: 'low' });
    expect(url).toBe('https://s.low.example/chat/completions');
  });

  test('a model may hold colons, and a route never moves a host that the user set', async () => {
    const routed = extendProvider(acme, { route: () => ({ baseUrl: 'https://other.example' }) });
    const { url, body } = await createClient({ registry: registryOf(routed) }).buildRequest({
      ...hi,
      model: 'ACME-AI:llama3:70b',
    });
    expect([url, body.model]).toEqual(['https://other.example/chat/completions', 'llama3:70b']);
    expect((await build({ route: routed.route, baseUrl: 'https://proxy.example' })).url).toBe(
      'https://proxy.example/chat/completions',
    );
  });
});

describe('bad input is refused before any network call', () => {
  const circular = { type: 'object', properties: {} };
  circular.properties.self = circular;
  const nest = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, {});
  const loop = user('Hi');
  loop.extra = loop;

  test.each([
    ['config', /Unknown provider "acne". Did you mean "acme"/, { model: 'acne:m' }],
    ['config', /@hermes\/provider-zebra/, { model: 'zebra:m' }],
    ['config', /"provider:model"/, { model: 'm' }],
    ['config', /acme needs an API key. Set ACME_API_KEY/, {}, {}],
    ['bad_request', /messages must be a list/, { messages: 'Hi' }],
    [
      'bad_request',
      /messages\[1\].role is "asistant".*Did you mean "assistant"/,
      { messages: [user('Hi'), { role: 'asistant', content: '' }] },
    ],
    ['bad_request', /messages\[0\].tool_calls\[1\].function.name/, { messages: [calling(call('a'), call('b', ''))] }],
    ['bad_request', /messages\[0\].tool_call_id/, { messages: [answer(undefined)] }],
    [
      'bad_request',
      /messages\[0\].content\[0\].image_url.url/,
      { messages: [user([{ type: 'image_url', image_url: 'x' }])] },
    ],
    ['bad_request', /messages\[0\].extra is circular/, { messages: [loop] }],
    ['bad_request', /tools\[0\].function.parameters.properties.self is circular/, { tools: [tool('f', circular)] }],
    [
      'bad_request',
      /deeper than the limit/,
      {
        tools: [
          tool(
            'f',
            nest(50_000, (items) => ({ items })),
          ),
        ],
      },
    ],
    [
      'bad_request',
      /limit of 1000000 values/,
      {
        tools: [
          tool(
            'f',
            nest(40, (inner) => ({ not: inner, items: inner })),
          ),
        ],
      },
    ],
    [
      'bad_request',
      /tool_choice.function.name/,
      { tools: [tool('f')], tool_choice: { type: 'function', function: { name: 'g' } } },
    ],
    ['bad_request', /tools\[0\].type/, { tools: [{ type: 'custom', custom: { name: 'f' } }] }],
    ['bad_request', /temperature must be a number/, { temperature: '1' }],
    ['bad_request', /reasoning.effort must be one of/, { reasoning: { effort: 'hard' } }],
  ])('%s: %s', async (kind, message, request, env = { ACME_API_KEY: 'acme-key' }) => {
    const fetch = vi.fn();
    const client = createClient({ registry: registryOf(acme), fetch, env });
    const error = await client.chat({ ...hi, model: 'acme:m', ...request }).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(ProviderError);
    expect(error).toMatchObject({ kind, message: expect.stringMatching(message) });
    expect(fetch).not.toHaveBeenCalled();
  });

  test.each([
    [{ apiKey: 'k' }, /apiKey needs the provider option/],
    [{ provider: 'acme', baseURL: 'x' }, /Did you mean "baseUrl"/],
    [{ maxRetries: -1 }, /maxRetries must be/],
  ])('the options %j', (options, message) => {
    expect(() => createClient(options)).toThrow(message);
  });
});

describe('listing models', () => {
  test.each([
    [
      'anthropic_messages',
      'after_id=a',
      { data: [{ id: 'a' }], has_more: true, last_id: 'a' },
      { data: [{ id: 'b' }] },
    ],
    [
      'gemini',
      'pageToken=t',
      { models: [{ name: 'models/a' }], nextPageToken: 't' },
      { models: [{ name: 'models/b' }, { name: 'models/e', supportedGenerationMethods: ['embedContent'] }] },
    ],
  ])('%s follows pages', async (apiMode, next, first, second) => {
    const server = await serve([], {
      intercept: ({ url }) => ({ status: 200, body: url.includes(next) ? second : first }),
    });
    const list = await createClient({ provider: acme, apiMode, baseUrl: server.url, apiKey: 'test-key' }).listModels();
    expect(list).toEqual({ source: 'live', models: [{ id: 'a' }, { id: 'b' }] });
  });

  test('a failure gives the fallback models and says why, while an empty list is live', async () => {
    const replies = [
      { status: 503, error: 'Down for repair' },
      { status: 200, body: { data: [] } },
    ];
    const server = await serve([], { intercept: () => replies.shift() });
    const client = createClient({ provider: acme, baseUrl: server.url, apiKey: 'test-key' });
    expect(await client.listModels()).toMatchObject({
      source: 'fallback',
      models: [{ id: 'known' }],
      error: { message: 'Down for repair' },
    });
    expect(await client.listModels()).toEqual({ source: 'live', models: [] });
  });

  test("another provider's listing never gets the client's key or URL", async () => {
    const server = await serve([]);
    const registry = registryOf(acme, { name: 'other', baseUrl: server.url });
    await createClient({ registry, provider: 'acme', apiKey: 'acme-key' }).listModels('other');
    expect(server.requests.map(({ headers }) => headers.authorization)).toEqual([undefined]);
  });
});

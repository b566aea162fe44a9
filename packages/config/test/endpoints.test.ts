import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createClient } from '@hermes/provider-client';
import { loadConfig } from '@hermes/provider-config';
import { describe, expect, it } from 'vitest';
import { homeWith, load, messages, sent, server } from './home.js';

describe('endpoints', () => {
  const both = `model: { provider: "custom:Work" }
providers:
  work: { api: "https://work.example/v1", key_env: WORK_KEY, default_model: glm, max_output_tokens: 9, extra_headers: { X-Team: "\${TEAM}" } }
  off: { url: "https://off.example", enabled: no }
  ac: { url: "https://alias.example" }
  acme: { url: "https://namesake.example" }
custom_providers:
  - { name: Local vLLM, base_url: "http://localhost:8000/v1" }`;
  const env = { WORK_KEY: 'work-key', TEAM: 'blue', ACME_API_KEY: 'acme-key', OPENAI_API_KEY: 'openai-key' };

  it.each([undefined, 'work:glm', 'CUSTOM:work:glm'])('serve the model %s', async (model) => {
    expect(await sent(await load(both, { env }), model)).toMatchObject({
      url: 'https://work.example/v1/chat/completions',
      headers: { authorization: 'Bearer work-key', 'x-team': 'blue' },
      body: { model: 'glm', max_tokens: 9 },
    });
  });

  it('borrow no key, keep colons in a model, and work without the custom package', async () => {
    const request = await sent(await load(both, { env, installed: [] }), 'custom:local-vllm:qwen3:8b');
    expect([request.url, request.body.model, request.headers.authorization]).toEqual([
      'http://localhost:8000/v1/chat/completions',
      'qwen3:8b',
      undefined,
    ]);
  });

  it("beat an alias but not a provider's own name", async () => {
    const config = await load(both, { env });
    const hosts = await Promise.all(
      ['ac', 'acme', 'custom:acme', 'off'].map(async (name) => (await config.registry.get(name))?.getHostname()),
    );
    expect(hosts).toEqual(['alias.example', 'api.acme.example', 'namesake.example', undefined]);
    expect(config.warnings).toEqual([expect.stringContaining('only custom:acme reaches it')]);
  });

  it('lie over the registry, follow it and never change it', async () => {
    const options = homeWith(both, { env });
    const { registry } = await loadConfig(options);
    expect(await registry.get('late')).toBeUndefined();
    const late = options.registry.register({ name: 'late' });
    registry.register({ name: 'mine' });
    expect(await registry.get('late')).toBe(late);
    expect(registry.get('work')).toBe(registry.get('work'));
    expect(await Promise.all([options.registry.get('work'), options.registry.get('mine')])).toEqual([
      undefined,
      undefined,
    ]);
    expect(await registry.entries()).toContainEqual(
      expect.objectContaining({
        name: 'custom:work',
        aliases: ['work'],
        source: expect.objectContaining({ layer: 'config' }),
      }),
    );
  });

  const lab = 'providers: { lab: { baseUrl: "${LAB_URL}", apiKey: "${LAB_KEY}", api: openai-style } }';

  it('accept camelCase and do not take `api` for the address', async () => {
    const config = await load(lab, { env: { LAB_URL: 'https://lab.example/v1', LAB_KEY: 'lab-key' } });
    expect(await sent(config, 'lab:m')).toMatchObject({
      url: 'https://lab.example/v1/chat/completions',
      headers: { authorization: 'Bearer lab-key' },
    });
    expect(config.warnings).toEqual([expect.stringContaining('providers.lab.api is ignored')]);
  });

  it.each([
    [{ LAB_KEY: 'lab-key' }, 'LAB_URL'],
    [{ LAB_URL: 'http://127.0.0.1:1' }, 'LAB_KEY'],
  ])('name an unset variable only when they are used', async (env, variable) => {
    const config = await load(lab, { env });
    expect((await sent(config, 'acme:m')).body.model).toBe('m');
    await expect(createClient(config).chat({ model: 'lab:m', messages })).rejects.toMatchObject({
      kind: 'config',
      message: expect.stringContaining(variable),
    });
  });

  it.each(['/relay', '/relay/v1/'])('at %s reach one Messages path, and the file stays as it is', async (path) => {
    const relay = await server(['Hello']);
    const text = `providers: { r: { base_url: "${relay.origin}${path}", api_mode: anthropic_messages, api_key: relay-key } }`;
    const options = homeWith(text);
    const client = createClient(await loadConfig(options));
    await client.listModels('r');
    expect((await client.chat({ model: 'r:m', messages })).text).toBe('Hello');
    expect(relay.requests.at(-1).path).toBe('/relay/v1/messages');
    expect(readFileSync(join(options.home, 'config.yaml'), 'utf8')).toBe(text);
  });
});

describe('extra_body', () => {
  const text = `model: { provider: custom, base_url: "http://host/v1/" }
providers:
  any: { url: "http://host/v1", extra_body: { from: any, think: 1 } }
  big: { url: "http://host/v1", model: big, models: [Huge], extra_body: { from: big } }
  routed: { url: "https://openrouter.ai/api/v1", extra_body: { reasoning: { max_tokens: 5 } } }`;

  it.each([
    ['custom:HUGE', 'big'],
    ['custom:small', 'any'],
    ['any:big', 'any'],
    ['big:small', undefined],
    ['acme:big', undefined],
  ])('for %s comes from %s', async (model, from) => {
    expect((await sent(await load(text), model)).body.from).toBe(from);
  });

  it("lies over the profile's fields and beneath the caller's", async () => {
    const config = await load(text);
    const { body } = await sent(config, 'any:m', { reasoning: { enabled: false }, extra_body: { from: 'caller' } });
    expect(body).toMatchObject({ from: 'caller', think: 1 });
    expect((await sent(config, 'routed:openai/gpt-5', { reasoning: { effort: 'high' } })).body.reasoning).toEqual({
      max_tokens: 5,
    });
  });
});

describe('the default model', () => {
  it.each([
    ['model: m', { HERMES_INFERENCE_PROVIDER: 'acme', OPENROUTER_API_KEY: 'key-1' }, 'acme:m'],
    ['model: m', { ACME_API_KEY: 'key-1', OPENROUTER_API_KEY: 'key-2' }, 'openrouter:m'],
    ['model: { name: "m:8b", provider: auto }', { ACME_API_KEY: 'key-1' }, 'acme:m:8b'],
    ['model: "ac:m"', {}, 'ac:m'],
    ['model: { model: m, api_base: "https://other.example" }', { OPENROUTER_API_KEY: 'key-1' }, 'custom:m'],
    ['model: { model: m, base_url: "https://openrouter.ai/api/v1" }', { OPENROUTER_API_KEY: 'key-1' }, 'openrouter:m'],
    ['model: { model: m, provider: auto, base_url: "https://openrouter.ai/api/v1" }', {}, 'openrouter:m'],
    ['model: { model: m, base_url: "https://openrouter.ai/api/v1", api_key: own-key }', {}, 'custom:m'],
  ])('of %j with %j is %s', async (text, env, model) => {
    expect((await load(text, { env })).model).toBe(model);
  });

  it.each([
    ['model: m', /no key is set/],
    ['model: { default: m, provider: "custom:wrok" }\nproviders: { work: { url: "http://w" } }', /"custom:work"/],
    ['model: { default: m, provider: acme, base_url: "${PROXY}" }', /PROXY/],
    ['model: { default: m, provider: acme, base_url: "https://openrouter.ai/api/v1" }', /is at openrouter/],
    [
      'model: { default: m, provider: w, url: "https://openrouter.ai/api/v1" }\nproviders: { w: { url: "http://w" } }',
      /is at openrouter/,
    ],
  ])('of %j fails with its cause', async (text, message) => {
    await expect(sent(await load(text))).rejects.toThrow(message);
  });

  it('gives its settings to its own provider alone, above the variables', async () => {
    const env = { ACME_BASE_URL: 'https://env.example', ACME_API_KEY: 'env-key', OPENROUTER_API_KEY: 'or-key' };
    const config = await load(
      'model: { provider: ac, default: m, base_url: "https://proxy.example", api_key: own-key }\nprovider_routing: { ignore: [novita] }',
      { env },
    );
    expect(await sent(config, 'acme:x')).toMatchObject({
      url: 'https://proxy.example/chat/completions',
      headers: { authorization: 'Bearer own-key' },
    });
    expect(await sent(config, 'openrouter:x')).toMatchObject({
      headers: { authorization: 'Bearer or-key' },
      body: { provider: { ignore: ['novita'] } },
    });
  });

  it('is not mistaken for an endpoint that shares the start of its id', async () => {
    const config = await load(
      'model: { provider: custom, default: "qwen:7b", base_url: "http://own" }\nproviders: { qwen: { url: "http://other" } }',
    );
    expect(await sent(config)).toMatchObject({ url: 'http://own/chat/completions', body: { model: 'qwen:7b' } });
  });

  it("may be a user's plugin, beside a broken one", async () => {
    const { home } = homeWith('model: { provider: mine, default: m }');
    const plugins = join(process.env.HERMES_HOME, 'providers');
    mkdirSync(plugins);
    writeFileSync(join(plugins, 'mine.yaml'), 'baseUrl: https://mine.example');
    writeFileSync(join(plugins, 'broken.yaml'), 'baseUrl: [');
    const configs = await Promise.all([loadConfig({ home }), loadConfig({ home })]);
    for (const config of configs) expect((await sent(config)).url).toBe('https://mine.example/chat/completions');
    expect(await configs[0].registry.failures()).toMatchObject([{ claims: ['broken'] }]);
  });
});

describe('a file that Hermes Agent wrote', () => {
  it('draws no warning, and its values mean what they do there', async () => {
    const config = await load(
      `providers:
  work:
    url: http://w
    api_key: \${env:KEY}
    provider: work
    discover_models: false
    default_headers: { X-A: a, X-B: a }
    extra_headers: { x-b: b }
    extra_body: { options: { think: no, cache: On }, say: "no" }
  acme: { stale_timeout_seconds: 900 }`,
      { env: { KEY: 'own-key' } },
    );
    expect(config.warnings).toEqual([]);
    expect(await sent(config, 'work:m')).toMatchObject({
      headers: { authorization: 'Bearer own-key', 'x-a': 'a', 'x-b': 'b' },
      body: { options: { think: false, cache: true }, say: 'no' },
    });
  });
});

describe('fallbacks', () => {
  it('join both forms without repeats', async () => {
    const config = await load(`model: acme:big
fallback_model: [{ provider: AC, model: m }, { provider: openrouter, model: a/b }, { model: m }]
fallback_providers: [{ provider: acme, model: m }]`);
    expect(config.fallbacks).toEqual([
      { model: 'acme:m', for: 'acme:big' },
      { model: 'openrouter:a/b', for: 'acme:big' },
    ]);
    expect(config.warnings).toEqual([expect.stringContaining('fallback_model[2] needs both')]);
  });

  it("use their own key, and never the default model's key or headers", async () => {
    const down = { status: 503, error: 'Down' };
    const [first, second, third] = await Promise.all([server([down]), server([down]), server(['Up'])]);
    const config = await load(
      `agent: { api_max_retries: 0 }
model: { provider: custom, default: m, base_url: "${first.url}", api_key: first-key, default_headers: { X-Secret: s } }
fallback_providers:
  - { provider: custom, model: m, base_url: "${second.url}" }
  - { provider: acme, model: m, base_url: "${third.url}", key_env: THIRD }`,
      { env: { THIRD: 'third-key' } },
    );
    expect((await createClient(config).chat({ messages })).text).toBe('Up');
    expect(
      [first, second, third].map(({ requests: [{ headers }] }) => [headers.authorization, headers['x-secret']]),
    ).toEqual([
      ['Bearer first-key', 's'],
      [undefined, undefined],
      ['Bearer third-key', undefined],
    ]);
  });
});

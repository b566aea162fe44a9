import { createClient } from '@hermes/provider-client';
import { describe, expect, it } from 'vitest';
import { load, messages, sent, server } from './home.js';

const down = { status: 503, error: 'Down' };
const noRetries = 'agent: { api_max_retries: 0 }';

describe('fallback_providers', () => {
  async function setUp(model: string) {
    const [onprem, cloud] = await Promise.all([server([down, down]), server(['Cloud'])]);
    const config = await load(`${model}
${noRetries}
model_aliases: { usual: "onprem:big" }
providers: { onprem: { name: In House, url: "${onprem.url}" }, cloud: { url: "${cloud.url}" } }
fallback_providers: [{ provider: cloud, model: m }]`);
    return { config, cloud, chat: (asked) => createClient(config).chat({ model: asked, messages }) };
  }

  it.each([undefined, 'onprem:big', 'custom:ONPREM:big', 'in-house:big', 'usual'])(
    'stand in for the default model, asked for as %s',
    async (model) => {
      const { chat } = await setUp('model: { provider: onprem, default: big }');
      expect((await chat(model)).text).toBe('Cloud');
    },
  );

  it.each([
    ['model: { provider: onprem, default: big }', []],
    ['', [expect.stringContaining('no default model')]],
  ])('get no prompt that was meant for another model, with %j', async (model, warnings) => {
    const { chat, cloud, config } = await setUp(model);
    await expect(chat('onprem:typo')).rejects.toMatchObject({ status: 503 });
    expect([cloud.requests, config.warnings]).toEqual([[], warnings]);
  });

  it("take none of an endpoint's credentials to another server", async () => {
    const config = await load(`model: acme:m
providers: { work: { url: "http://w/v1", api_key: work-key, headers: { X-Team: blue } } }
fallback_providers: [{ provider: work, model: m, url: "http://other/v1" }, { provider: work, model: m, url: "http://w/v2" }]`);
    const [other, same] = await Promise.all(config.fallbacks.map(({ model }) => sent(config, model)));
    expect(JSON.stringify(other)).not.toMatch(/work-key|blue/);
    expect(same.headers).toMatchObject({ authorization: 'Bearer work-key', 'x-team': 'blue' });
  });

  it('send no saved key in place of a key_env that is not set', async () => {
    const other = await server(['Hi']);
    const config = await load(
      `fallback_providers: [{ provider: acme, model: m, url: "${other.url}", key_env: SPARE }]`,
    );
    const credentials = { getKey: async () => 'saved-key', peek: async () => 'saved-key' };
    const call = createClient({ ...config, credentials }).chat({ model: config.fallbacks[0].model, messages });
    await expect(call).rejects.toThrow('Set SPARE');
  });

  it("go first while the default's account is limited, if they are another account", async () => {
    const vendor = await server([{ status: 429, error: 'Slow down' }, 'One', 'Two']);
    const client = createClient(
      await load(`${noRetries}
model: { provider: acme, default: m, url: "${vendor.url}", api_key: first-key }
fallback_providers: [{ provider: acme, model: m, api_key: second-key }]`),
    );
    await client.chat({ messages });
    await client.chat({ messages });
    expect(vendor.requests.map(({ headers }) => headers.authorization.slice(7, -4))).toEqual([
      'first',
      'second',
      'second',
    ]);
  });
});

describe('request_timeout_seconds', () => {
  it.each([
    ['provider: ac, default: m', 'acme', 'm', 30_000],
    ['provider: work, default: m', 'ac', 'slow', 600_000],
    ['provider: acme, default: slow, request_timeout_seconds: 1.5', 'acme', 'slow', 1500],
    ['provider: acme, default: m, request_timeout_seconds: 1.5', 'work', 'm', 5000],
    ['provider: custom, default: m, base_url: "http://w/"', 'custom', 'm', 5000],
    ['provider: work, default: m', 'openrouter', 'constructor', undefined],
  ])('beside { %s } gives %s:%s %s ms', async (section, provider, model, timeoutMs) => {
    const { registry, warnings } = await load(`model: { ${section} }
providers:
  acme: { request_timeout_seconds: 30, models: { slow: { timeout_seconds: 600 } } }
  work: { url: "http://w", request_timeout_seconds: 5 }`);
    expect([(await registry.get(provider)).getTimeoutMs?.(model), warnings]).toEqual([timeoutMs, []]);
  });

  it("ends its own endpoint's stream, and not another's", async () => {
    const [hasty, patient] = await Promise.all([
      server([{ text: 'Never', fault: 'stall' }]),
      server([{ text: 'One two three', intervalMs: 30 }]),
    ]);
    const config = await load(`${noRetries}
model: { provider: a, default: m }
providers: { a: { url: "${hasty.url}", request_timeout_seconds: 0.05 }, b: { url: "${patient.url}" } }`);
    const client = createClient(config);
    await expect(client.stream({ messages }).result()).rejects.toMatchObject({ kind: 'timeout' });
    expect((await client.stream({ model: 'b:m', messages }).result()).text).toBe('One two three');
  });
});

it('an entry with no URL gives an installed provider its context size', async () => {
  const { registry, warnings } = await load('providers: { acme: { ollama_num_ctx: 8192 } }');
  expect([(await registry.get('acme')).providerOptions, warnings]).toEqual([{ ollamaNumCtx: 8192 }, []]);
});

describe('model_aliases', () => {
  const text = `model:
  provider: openrouter
  default: a/b
  aliases: { slash: acme/m/1, bare: meta/llama, QWEN: acme/hidden }
model_aliases:
  Qwen: { model: "qwen3:8b", provider: custom, base_url: "http://q/v1", api_key: "\${Q}" }
  keyless: { model: 3.10, base_url: "http://k/v1" }
  colon: "ac:m"
  empty: { provider: acme }`;
  const env = { Q: 'qwen-key', ACME_API_KEY: 'acme-key', OPENROUTER_API_KEY: 'or-key' };

  it.each([
    ['Qwen', 'q', 'qwen3:8b', 'Bearer qwen-key'],
    ['qwen', 'q', 'qwen3:8b', 'Bearer qwen-key'],
    ['keyless', 'k', '3.10', undefined],
    ['colon', 'api.acme.example', 'm', 'Bearer acme-key'],
    ['slash', 'api.acme.example', 'm/1', 'Bearer acme-key'],
    ['bare', 'openrouter.ai', 'meta/llama', 'Bearer or-key'],
  ])('send %s to %s', async (alias, ...expected) => {
    const config = await load(text, { env });
    const { url, body, headers } = await sent(config, alias);
    expect([new URL(url).host, body.model, headers.authorization]).toEqual(expected);
    expect(config.warnings).toEqual([expect.stringMatching(/:9:3: model_aliases\.empty names no model/)]);
  });

  it('may be the default, which then goes to no vendor whose key is set', async () => {
    const config = await load('model: Local\nmodel_aliases: { local: { model: m, base_url: "http://l" } }', { env });
    expect((await sent(config)).url).toBe('http://l/chat/completions');
  });
});

describe('reasoning_overrides', () => {
  it.each([
    ['openrouter', 'anthropic/claude-opus-4.5', 'xhigh'],
    ['anthropic', 'claude-opus-4-5', 'xhigh'],
    ['openrouter', 'openai/GPT-5', 'low'],
    ['custom:work', 'gpt-5', 'max'],
    ['openai', 'gpt-5-mini', 'medium'],
    ['custom', 'tiny:1b', undefined],
  ])('give %s:%s the effort %s', async (provider, model, effort) => {
    const { reasoning } = await load(`agent:
  reasoning_effort: medium
  reasoning_overrides: { openrouter/anthropic/claude-opus-4.5: xhigh, gpt-5: Low, "work:gpt-5": max, "tiny:1b": off }`);
    expect(reasoning({ provider, model })).toEqual(effort ? { enabled: true, effort } : { enabled: false });
  });

  it("reach the wire, beneath the request's own", async () => {
    const config = await load('agent: { reasoning_overrides: { gpt-5: low, other: lots } }');
    const effort = async (request) => (await sent(config, 'openrouter:openai/gpt-5', request)).body.reasoning.effort;
    expect([await effort({}), await effort({ reasoning_effort: 'high' })]).toEqual(['low', 'high']);
    expect(config.warnings).toEqual([expect.stringContaining('reasoning_overrides.other must be one of')]);
  });
});

describe('model_rules', () => {
  it("apply to a request, beneath the client's own", async () => {
    const config = await load(`providers: { work: { url: "http://w" } }
model_rules: [{ match: ^one$, like: claude-haiku-4-5 }, { match: ^two$, like: claude-haiku-4-5 }]`);
    const client = createClient({ ...config, modelRules: [{ match: '^two$', like: 'claude-3-opus' }] });
    const cap = async (model) => (await client.buildRequest({ model, messages })).body.max_tokens;
    expect([await cap('work:one'), await cap('work:two')]).toEqual([64000, 4096]);
  });

  it('take any spelling of a key, and leave out a rule with a mistake', async () => {
    const { registry, warnings } = await load(`providers: { work: { url: "http://w" } }
model_rules:
  - { Match: ^prod-chat$, like: gpt-5.5, provider: Work }
  - { match: 3.10, default_max_tokens: "9", refusesStop: yes }
  - { match: "(" }
  - { match: a, liek: b }`);
    expect(registry.modelRules).toEqual([
      { match: '^prod-chat$', like: 'gpt-5.5', provider: 'custom:work' },
      { match: '3.10', defaultMaxTokens: 9, refusesStop: true },
    ]);
    expect(warnings).toEqual([
      expect.stringMatching(/:5:\d+: model_rules\[2\] is ignored: .*match/),
      expect.stringMatching(/:6:\d+: model_rules\[3\] is ignored: .*"like"/),
    ]);
  });
});

import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { costOf, createCatalog } from '@hermes/provider-catalog';
import { defineProvider } from '@hermes/provider-core';
import { calcPrice } from '@pydantic/genai-prices';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';

const at = (baseUrl, name = 'acme', rest = {}) => defineProvider({ name, baseUrl, ...rest });
const priced = (input, rest = {}) => ({ models: { m: { cost: { input, output: input * 2 }, ...rest } } });

test('the cost that the vendor billed beats any price, even when it is nothing', async () => {
  const { catalog } = setUp({ copy: MODELS_DEV });
  const cost = (response) =>
    catalog.cost(at('https://api.acme.example/v1'), {
      model: 'm',
      usage: { inputTokens: 1e6, outputTokens: 0 },
      response,
    });
  expect(await cost({ cost: 0 })).toEqual({ value: 0, source: 'billed' });
  expect(await cost({})).toEqual({ value: 1, source: 'models.dev' });
});

const MODELS_DEV = {
  acme: {
    api: 'https://api.acme.example/v1',
    models: {
      m: {
        tool_call: false,
        reasoning: true,
        modalities: { input: ['text', 'image'] },
        limit: { context: 1000, output: 0 },
        cost: { input: 1, output: 2, cache_read: 0.1, cache_write: 0 },
      },
      tiered: {
        cost: {
          input: 1,
          output: 2,
          tiers: [{ input: 3, tier: { type: 'context', size: 272_000 } }],
          context_over_200k: { input: 3, output: 2 },
        },
      },
      long: { cost: { input: 1, output: 2, context_over_200k: { input: 5, output: 6 } } },
      'in-plan': { cost: { input: 0, output: 0 } },
      'm:free': { cost: { input: 0, output: 0 } },
    },
  },
  'acme-plan': { api: 'https://api.acme.example/v1', ...priced(9) },
  'acme-go': { api: 'https://api.acme.example/go/v1', ...priced(7) },
  openai: { doc: 'https://platform.openai.com/docs', ...priced(3) },
  groq: { ...priced(4) },
  google: { ...priced(5) },
  'google-vertex': { ...priced(6) },
  widgets: { doc: 'https://docs.widgets.example/models', ...priced(8) },
  vercel: { doc: 'https://github.com/vercel/ai', ...priced(10) },
  lmstudio: { api: 'http://127.0.0.1:1234/v1', ...priced(2) },
};

function setUp({ copy, fetch = vi.fn(), env = {} } = {}) {
  const home = mkdtempSync(join(process.env.HERMES_HOME, 'catalog-'));
  const file = join(home, 'cache', 'models.dev.json');
  if (copy) {
    mkdirSync(join(home, 'cache'));
    writeFileSync(file, typeof copy === 'string' ? copy : JSON.stringify(copy));
  }
  const catalog = createCatalog({ env: { HERMES_HOME: home, ...env }, fetch });
  const lookUp = async (profile, model, options) => (await catalog.describe(profile, [model], options))[0];
  return { catalog, file, fetch, lookUp };
}

describe('a live listing', () => {
  const local = at('http://127.0.0.1:8080/v1');
  const read = async (details) => {
    const { id, ...figures } = await setUp().lookUp(local, { id: 'm', details });
    for (const figure of Object.values(figures)) expect(figure.source).toBe('live');
    return Object.fromEntries(Object.entries(figures).map(([name, figure]) => [name, figure.value]));
  };

  test.each([
    [
      'OpenRouter',
      {
        context_length: 400_000,
        top_provider: { max_completion_tokens: 8000 },
        architecture: { input_modalities: ['text'] },
        supported_parameters: ['tools'],
        pricing: {
          prompt: '0.0000011',
          completion: '0.000004',
          request: '0',
          internal_reasoning: '0',
          input_cache_read: '0.00000011',
          overrides: [
            { min_prompt_tokens: 272_000, prompt: '0.000002' },
            { utc_start: 100, utc_end: 400, prompt: '0.000009' },
          ],
        },
      },
      {
        contextTokens: 400_000,
        maxOutputTokens: 8000,
        tools: true,
        vision: false,
        reasoning: false,
        price: {
          input: 1.1,
          output: 4,
          cacheRead: 0.11,
          tiers: [{ aboveInputTokens: 272_000, input: 2, output: 4, cacheRead: 0.11 }],
        },
      },
    ],
    ['a free OpenRouter model', { pricing: { prompt: '0', completion: '0' } }, { price: { input: 0, output: 0 } }],
    ['a router whose price varies', { pricing: { prompt: '-1', completion: '-1' } }, {}],
    ['blank prices', { pricing: { prompt: '', completion: '' } }, {}],
    ['prices in an unknown unit', { pricing: { prompt: '0.25', completion: '1' } }, {}],
    [
      'Ollama',
      { digest: 'a1', capabilities: ['completion', 'tools'] },
      { tools: true, vision: false, reasoning: false },
    ],
    ['llama.cpp', { tags: [], meta: { n_ctx: 4096, n_ctx_train: 131_072 } }, { contextTokens: 4096 }],
    ['vLLM', { max_model_len: 32_768 }, { contextTokens: 32_768 }],
    ['Groq', { context_window: 900, max_completion_tokens: 90 }, { contextTokens: 900, maxOutputTokens: 90 }],
    [
      'Gemini',
      { inputTokenLimit: 900, outputTokenLimit: 90, thinking: true },
      { contextTokens: 900, maxOutputTokens: 90, reasoning: true },
    ],
    [
      'Anthropic',
      { max_input_tokens: 900, max_tokens: null, capabilities: { image_input: { supported: true } } },
      { contextTokens: 900, vision: true },
    ],
    [
      'Mistral',
      { max_context_length: 900, capabilities: { function_calling: false, vision: true } },
      { contextTokens: 900, tools: false, vision: true },
    ],
    [
      'Copilot',
      { capabilities: { limits: { max_context_window_tokens: 900 }, supports: { tool_calls: true } } },
      { contextTokens: 900, tools: true },
    ],
    ['Together', { pricing: { hourly: 0, input: 0.88, output: 0.9 } }, { price: { input: 0.88, output: 0.9 } }],
    ['a Together model rented by the hour', { context_length: 0, pricing: { hourly: 0, input: 0, output: 0 } }, {}],
    [
      'Vercel',
      {
        tags: ['tool-use'],
        pricing: {
          input: '0.000003',
          output: '0.000015',
          input_tiers: [
            { cost: '0.000003', min: 0, max: 200_001 },
            { cost: '0.000006', min: 200_001 },
          ],
          output_tiers: [{ cost: '0.00002', min: 200_001 }],
        },
      },
      { tools: true, price: { input: 3, output: 15, tiers: [{ aboveInputTokens: 200_000, input: 6, output: 20 }] } },
    ],
    [
      'xAI',
      { prompt_text_token_price: 12_500, completion_text_token_price: 25_000, cached_prompt_text_token_price: 2000 },
      { price: { input: 1.25, output: 2.5, cacheRead: 0.2 } },
    ],
    [
      'Novita',
      { features: ['function-calling'], input_token_price_per_m: 2700, output_token_price_per_m: 4000 },
      { tools: true, price: { input: 0.27, output: 0.4 } },
    ],
    [
      'DeepInfra',
      { metadata: { context_length: 900, pricing: { input_tokens: 0.2, output_tokens: 0.6 } } },
      { contextTokens: 900, price: { input: 0.2, output: 0.6 } },
    ],
  ])('is read for %s', async (_, details, expected) => {
    expect(await read(details)).toEqual(expected);
  });

  test('of any shape gives sane figures or none', async () => {
    const { lookUp } = setUp();
    const value = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.double({ min: -1e-4, max: 1e-4 }).map(String));
    const record = (keys, more = {}) =>
      fc.record({ ...Object.fromEntries(keys.map((key) => [key, value])), ...more }, { requiredKeys: [] });
    const pricing = record(['prompt', 'completion', 'input', 'output', 'hourly', 'request', 'input_cache_read'], {
      overrides: fc.array(record(['min_prompt_tokens', 'prompt'])),
    });
    const entry = record(['context_length', 'meta', 'capabilities', 'supported_parameters'], { pricing });
    const usage = { inputTokens: 500, cacheReadTokens: 100, outputTokens: 10 };
    await fc.assert(
      fc.asyncProperty(entry, async (details) => {
        const { contextTokens, price } = await lookUp(local, { id: 'm', details });
        expect(contextTokens?.value ?? 1).toBeGreaterThan(0);
        expect(price ? costOf(price.value, usage) : 0).toBeGreaterThanOrEqual(0);
      }),
      { seed: 7, numRuns: 500 },
    );
  });
});

describe('sources', () => {
  const acme = at('https://api.acme.example/v1');

  test('each figure comes from the first source that has it, with no network', async () => {
    const { lookUp, fetch } = setUp({
      copy: { openai: { models: { 'gpt-4o': { tool_call: true, limit: { context: 5 } } } } },
    });
    const model = await lookUp(at('https://api.openai.com/v1'), { id: 'gpt-4o', details: { context_length: 7 } });
    expect(model).toMatchObject({
      contextTokens: { value: 7, source: 'live' },
      tools: { value: true, source: 'models.dev' },
      price: { value: { input: 2.5, output: 10 }, source: 'genai-prices' },
    });
    expect(fetch).not.toHaveBeenCalled();
  });

  test('models.dev gives capabilities, and a 0 in it means unknown', async () => {
    const { catalog } = setUp({ copy: MODELS_DEV });
    const figure = (value) => ({ value, source: 'models.dev' });
    expect(await catalog.describe(acme, ['m', 'in-plan', 'm:free', 'unlisted', '__proto__'])).toEqual([
      {
        id: 'm',
        contextTokens: figure(1000),
        tools: figure(false),
        vision: figure(true),
        reasoning: figure(true),
        price: figure({ input: 1, output: 2, cacheRead: 0.1 }),
      },
      { id: 'in-plan' },
      { id: 'm:free', price: figure({ input: 0, output: 0 }) },
      { id: 'unlisted' },
      { id: '__proto__' },
    ]);
  });

  test.each([
    ['its URL', at('https://api.acme.example', 'other'), 1],
    ['its name, where two share a URL', at('https://api.acme.example/v1', 'acme-plan'), 9],
    ['the longest path on a host', at('https://api.acme.example/go/v2/chat/completions'), 7],
    ['its host, whatever it is called', at('https://api.groq.com/openai/v1', 'openai'), 4],
    [
      'an alias, where two share a domain',
      at('https://aiplatform.googleapis.com', 'v', { aliases: ['google-vertex'] }),
      6,
    ],
    ['a shared domain', at('https://generativelanguage.googleapis.com/v1beta', 'gemini'), 5],
    ['its name and the domain of its documentation', at('https://api.widgets.example/v1', 'widgets'), 8],
    ['its name as the domain', at('https://ai-gateway.vercel.sh/v1', 'ai-gateway', { aliases: ['vercel'] }), 10],
  ])('a provider is found by %s', async (_, profile, input) => {
    expect((await setUp({ copy: MODELS_DEV }).lookUp(profile, 'm')).price.value.input).toBe(input);
  });

  test.each([
    'http://127.0.0.1:1234/v1',
    'https://localhost/v1',
    'https://llm.corp.example/v1',
    'https://api.openai.com.corp.example/v1',
    'https://api.moonshot.corp.example/v1',
    'https://corp.example/x.googleapis.com/v1',
  ])("%s takes no vendor's figures", async (url) => {
    const ids = ['m', 'gpt-4o', 'gemini-2.5-pro', 'kimi-k2.5'];
    const unknown = ids.map((id) => ({ id }));
    const openai = at('https://api.openai.com/v1', 'openai', { baseUrlEnvVar: 'OPENAI_BASE_URL' });
    expect(await setUp({ copy: MODELS_DEV }).catalog.describe(at(url, 'openai'), ids)).toEqual(unknown);
    expect(await setUp({ copy: MODELS_DEV }).catalog.describe(openai, ids, { baseUrl: url })).toEqual(unknown);
    expect(await setUp({ env: { OPENAI_BASE_URL: url } }).catalog.describe(openai, ids)).toEqual(unknown);
  });

  test("a model is found under its vendor's prefix, but not under another's", async () => {
    const ids = ['google/gemini-2.5-pro', 'acme/gemini-2.5-pro'];
    const models = await setUp().catalog.describe(at('https://aiplatform.googleapis.com'), ids);
    expect(models.map(({ price }) => price?.value.input)).toEqual([1.25, undefined]);
  });

  test('a model that genai-prices lists with no rates is unknown, not free', async () => {
    const result = { model: 'whisper-1', usage: { inputTokens: 5, outputTokens: 5 } };
    expect(await setUp().catalog.cost(at('https://api.openai.com/v1'), result)).toBeUndefined();
  });
});

describe('cost', () => {
  test('cache and reasoning tokens are parts of the totals, each at its own rate', () => {
    const usage = {
      inputTokens: 1e6,
      cacheReadTokens: 5e5,
      cacheWriteTokens: 2e5,
      outputTokens: 1e6,
      reasoningTokens: 4e5,
    };
    const price = { input: 10, output: 20, cacheRead: 1, cacheWrite: 15, reasoning: 30, perRequest: 0.25 };
    expect(costOf(price, usage)).toBe(3 + 0.5 + 3 + 12 + 12 + 0.25);
    expect(costOf({ input: 10, output: 20 }, usage)).toBe(30);
  });

  test('of an hour-long cache write has its own rate, or is unknown', async () => {
    const usage = { inputTokens: 1e5, cacheWriteTokens: 1e5, outputTokens: 0 };
    const result = { model: 'claude-sonnet-4-5', usage };
    const cost = await setUp().catalog.cost(at('https://api.anthropic.com'), result, { cacheTtl: '1h' });
    expect(cost.value).toBe(0.6);
    expect(costOf({ input: 3, output: 15, cacheWrite: 3.75 }, usage, { cacheTtl: '1h' })).toBeUndefined();
    expect(costOf({ input: 3, output: 15, cacheWrite: 3.75 }, { ...usage, cacheWrite1hTokens: 4e4 })).toBe(0.465);
  });

  test('is unknown when a charged count is missing', () => {
    expect(costOf({ input: 1, output: 2 }, { inputTokens: 5 })).toBeUndefined();
    expect(costOf({ input: 1, output: 2 }, { outputTokens: 5 })).toBeUndefined();
    expect(costOf({ input: 1, output: 0 }, { inputTokens: 1e6 })).toBe(1);
  });

  test.each([
    ['tiered', 272_000, 0.272],
    ['tiered', 300_000, 0.9],
    ['long', 200_000, 0.2],
    ['long', 300_000, 1.5],
  ])('of %s at %i input tokens follows its tier', async (model, inputTokens, value) => {
    const result = { model, usage: { inputTokens, outputTokens: 0 } };
    const cost = await setUp({ copy: MODELS_DEV }).catalog.cost(at('https://api.acme.example/v1'), result);
    expect(cost).toEqual({ value, source: 'models.dev' });
  });

  test.each([
    ['https://api.anthropic.com', 'claude-sonnet-4-5'],
    ['https://generativelanguage.googleapis.com/v1beta', 'gemini-2.5-pro'],
    ['https://api.openai.com/v1', 'gpt-5'],
    ['https://api.moonshot.ai/v1', 'kimi-k2.5'],
    ['https://api.perplexity.ai', 'sonar'],
  ])("at %s agrees with genai-prices' own arithmetic", async (providerApiUrl, model) => {
    const { catalog } = setUp();
    const count = fc.nat(150_000);
    await fc.assert(
      fc.asyncProperty(count, count, count, count, async (fresh, cacheReadTokens, cacheWriteTokens, outputTokens) => {
        const inputTokens = fresh + cacheReadTokens + cacheWriteTokens;
        const usage = { inputTokens, cacheReadTokens, cacheWriteTokens, outputTokens };
        const theirUsage = {
          input_tokens: inputTokens,
          cache_read_tokens: cacheReadTokens,
          cache_write_tokens: cacheWriteTokens,
          output_tokens: outputTokens,
        };
        const cost = await catalog.cost(at(providerApiUrl), { model, usage });
        expect(cost.value).toBeCloseTo(calcPrice(theirUsage, model, { providerApiUrl }).total_price, 9);
      }),
      { seed: 7, numRuns: 50 },
    );
  });
});

describe('the models.dev copy', () => {
  const acme = at('https://api.acme.example/v1');

  test('is downloaded when asked, and used at once', async () => {
    const { catalog, file, fetch, lookUp } = setUp({ fetch: vi.fn(async () => Response.json(MODELS_DEV)) });
    expect(await lookUp(acme, 'm')).toEqual({ id: 'm' });
    expect(catalog.status()).toEqual({ file, models: 0 });
    expect(await catalog.refresh()).toEqual({ file, models: 14, updatedAt: expect.any(Date) });
    expect(fetch.mock.calls.map(([url]) => url)).toEqual(['https://models.dev/api.json']);
    expect((await lookUp(acme, 'm')).price.source).toBe('models.dev');
  });

  const endless = () => new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(2 ** 24)) });
  test.each([
    ['server', 'HTTP 503', async () => new Response('', { status: 503 })],
    ['invalid_response', 'no models', async () => new Response('<html>Sign in to the Wi-Fi</html>')],
    ['invalid_response', '64 MiB', async () => new Response(endless())],
    ['network', 'ENOTFOUND', () => Promise.reject(new TypeError('fetch failed', { cause: new Error('ENOTFOUND') }))],
  ])('survives a failed refresh: %s, %s', async (kind, reason, fetch) => {
    const { catalog, file } = setUp({ copy: MODELS_DEV, fetch });
    await expect(catalog.refresh()).rejects.toMatchObject({ kind, message: expect.stringContaining(reason) });
    expect(JSON.parse(readFileSync(file, 'utf8'))).toEqual(MODELS_DEV);
  });

  test("an aborted refresh throws the signal's reason", async () => {
    const { catalog } = setUp({ fetch: async (_, { signal }) => signal.throwIfAborted() });
    await expect(catalog.refresh({ signal: AbortSignal.abort('stop') })).rejects.toBe('stop');
  });

  test('reads the same with a byte-order mark and CRLF', async () => {
    const copy = `\uFEFF${JSON.stringify(MODELS_DEV, null, 2).replaceAll('\n', '\r\n')}`;
    expect(await setUp({ copy }).lookUp(acme, 'm')).toEqual(await setUp({ copy: MODELS_DEV }).lookUp(acme, 'm'));
  });

  test('when damaged is reported, and the other sources still answer', async () => {
    const { catalog, file, lookUp } = setUp({ copy: '{"acme": {' });
    expect(catalog.status().error).toContain(file);
    expect((await lookUp(at('https://api.openai.com/v1'), 'gpt-4o')).price.source).toBe('genai-prices');
  });
});

import { createRegistry } from '@hermes/provider-core';
import { startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { as, eventsOf, HI, setUp } from './setup.js';

const TEAM = as('team-token');
const withKey = (limits, script?, serve = {}) =>
  setUp(script, {}, { keys: { team: { token: 'team-token', ...limits } }, ...serve });
const codeOf = async (response) => [response.status, (await response.json()).error?.code];
const count = (responses, status) => responses.filter((response) => response.status === status).length;

function travel(to: number) {
  vi.useFakeTimers({ toFake: ['Date'], now: to });
  onTestFinished(() => void vi.useRealTimers());
}

test('a key may use and list only its models, on every route', async () => {
  const models = ['chat:a', 'chat:b', 'gemini:c'];
  const { chat, post, send, upstream } = await withKey({ models: ['chat:a', 'gemini:*'] }, 'Hi', { models });
  for (const model of ['chat:b', 'chat:ab', 'CHAT:b', ' chat:b', undefined]) {
    expect(await codeOf(await chat({ model }, TEAM))).toEqual([403, 'model_not_allowed']);
    expect((await post('/embeddings', { model, input: 'a' }, TEAM)).status).toBe(403);
  }
  expect(upstream.requests).toEqual([]);
  for (const model of ['chat:a', 'gemini:any']) expect((await chat({ model }, TEAM)).status).toBe(200);
  expect((await (await send('/models', TEAM)).json()).data.map(({ id }) => id)).toEqual(['chat:a', 'gemini:c']);
  expect((await send('/models/chat:b', TEAM)).status).toBe(404);
});

describe('a model that a vendor tool names', () => {
  const tools = [{ type: 'image_generation', model: 'painter' }];
  const asked = { model: 'responses:m', input: 'Hi', tools };

  test.each([
    ['/responses', asked],
    ['/responses', { model: 'responses:m', input: [{ type: 'additional_tools', role: 'developer', tools }, ...HI] }],
    [
      '/messages',
      {
        model: 'messages:m',
        max_tokens: 9,
        messages: HI,
        tools: [{ type: 'advisor_20260301', name: 'advisor', model: 'big' }],
      },
    ],
    [
      '/chat/completions',
      {
        model: 'chat:m',
        messages: HI,
        extra_body: { tools: [{ type: 'openrouter:advisor', parameters: { model: 'big' } }] },
      },
    ],
  ])("must be among the key's models on %s (%#)", async (path, body) => {
    const { post, upstream } = await withKey({ models: ['*:m'] });
    const response = await post(path, body, TEAM);
    expect([response.status, upstream.requests]).toEqual([403, []]);
    expect(await response.text()).toContain('which a tool names');
  });

  test.each([
    [{ models: ['responses:m', 'responses:painter'] }, 200],
    [{ models: ['responses:m', 'painter'] }, 200, 'responses:painter'],
    [{ models: ['responses:m', 'painter'] }, 403, 'responses:cheap'],
    [{ usd_per_day: 100 }, 403],
  ])('with %j gets %i', async (limits, status, painter = 'chat:m') => {
    const prices = { 'responses:*': { input: 1, output: 1 } };
    const { post } = await withKey(limits, 'Hi', { models: { painter }, prices });
    expect((await post('/responses', asked, TEAM)).status).toBe(status);
  });
});

test('a rate holds under concurrency, says when to come back, and starts again', async () => {
  const { chat, upstream } = await withKey({ requests_per_minute: 5 });
  const responses = await Promise.all(Array.from({ length: 20 }, () => chat({}, TEAM)));
  expect([count(responses, 200), count(responses, 429), upstream.requests.length]).toEqual([5, 15, 5]);
  expect(Number(responses.find(({ ok }) => !ok).headers.get('retry-after'))).toBeGreaterThan(30);
  expect((await chat()).status).toBe(200);
  travel(Date.now() + 60_000);
  expect((await chat({}, TEAM)).status).toBe(200);
});

describe('a budget', () => {
  const usage = { inputTokens: 20, outputTokens: 100 };

  test('is refused once spent, in the form that stops clients, until midnight UTC', async () => {
    travel(Date.UTC(2030, 0, 1, 23, 59));
    const { chat } = await withKey({ tokens_per_day: 240 }, { text: 'Hi', usage });
    for (const stream of [false, true]) await (await chat({ stream, max_tokens: 100 }, TEAM)).text();
    const refused = await chat({}, TEAM);
    expect(refused.headers.get('x-should-retry')).toBe('false');
    expect(await codeOf(refused)).toEqual([429, 'insufficient_quota']);
    vi.setSystemTime(Date.UTC(2030, 0, 2));
    expect((await chat({}, TEAM)).status).toBe(200);
  });

  test.each([100, undefined])('covers all that open calls could take (max_tokens: %s)', async (max_tokens) => {
    const limit = max_tokens ? 1000 : 30_000;
    const { chat, upstream } = await withKey({ tokens_per_day: limit }, { text: 'a b', fault: 'stall' });
    const responses = await Promise.all(Array.from({ length: 20 }, () => chat({ stream: true, max_tokens }, TEAM)));
    const promised = upstream.requests.reduce((sum, { body }) => sum + body.max_tokens + usage.inputTokens, 0);
    expect(promised).toBeLessThanOrEqual(limit);
    expect(promised).toBeGreaterThan(limit * 0.75);
    // What is reserved may come back, so the caller should try again.
    expect(await codeOf(responses.find(({ ok }) => !ok))).toEqual([429, 'rate_limit_exceeded']);
  });

  test('that is large holds when many calls with no cap all run long', async () => {
    const script = { text: 'Hi', usage: { inputTokens: 20, outputTokens: 32_000 }, delayMs: 20 };
    const { chat, upstream } = await withKey({ tokens_per_day: 400_000 }, script);
    await Promise.all(Array.from({ length: 30 }, async () => (await chat({ stream: true }, TEAM)).text()));
    const written = upstream.requests.map(({ body }) => Math.min(body.max_tokens ?? Infinity, 32_000) + 20);
    expect(written.length).toBeGreaterThan(5);
    expect(written.reduce((sum, tokens) => sum + tokens)).toBeLessThanOrEqual(400_000);
  });

  test('that is large serves a burst of short calls with no cap, each with room for a long reply', async () => {
    const { chat, upstream } = await withKey({ tokens_per_day: 400_000 }, { text: 'Hi', usage, delayMs: 20 });
    const responses = await Promise.all(Array.from({ length: 30 }, () => chat({}, TEAM)));
    expect(count(responses, 200)).toBe(30);
    expect(upstream.requests.filter(({ body }) => body.max_tokens < 32_000)).toEqual([]);
  });

  test('makes a cap that the target would ignore count', async () => {
    const { chat, upstream } = await withKey({ tokens_per_day: 5000 });
    await chat({ model: 'messages:m', max_output_tokens: 10 }, TEAM);
    expect(upstream.requests[0].body.max_tokens).toBe(10);
  });

  test('cannot be escaped by a cap that means no limit', async () => {
    const { chat, upstream } = await withKey({ tokens_per_day: 5000 });
    await chat({ max_tokens: 10, n_predict: -1 }, TEAM);
    expect((await chat({ max_tokens: 10, extra_body: { max_tokens: -1 } }, TEAM)).status).toBe(429);
    expect(upstream.requests.map(({ body }) => body)).toEqual([{ model: 'm', messages: HI, max_tokens: 10 }]);
  });

  test.each([{ n: 40 }, { num_images: 40 }])('counts every image of %j', async (fields) => {
    const { post } = await withKey({ tokens_per_day: 100_000 });
    const response = await post('/images/generations', { model: 'chat:m', prompt: 'A cat', ...fields }, TEAM);
    expect(await codeOf(response)).toEqual([429, 'insufficient_quota']);
  });

  test('lowers the cap only when little is left, and says so', async () => {
    const [ample, tight] = await Promise.all([5e6, 500].map((tokens_per_day) => withKey({ tokens_per_day })));
    await ample.chat({}, TEAM);
    expect(ample.upstream.requests[0].body).toEqual({ model: 'm', messages: HI });
    const { adjustments } = await (await tight.chat({ max_completion_tokens: 9000 }, TEAM)).json();
    expect(adjustments).toMatchObject([{ path: 'max_tokens', by: 'gateway' }]);
    expect(tight.upstream.requests[0].body).toEqual({ model: 'm', messages: HI, max_tokens: expect.any(Number) });
    expect(tight.upstream.requests[0].body.max_tokens).toBeLessThan(500);
  });

  test.each([
    ['/messages', { model: 'messages:m', messages: HI, max_tokens: 9000 }],
    ['/chat/completions', { model: 'chat:m', messages: HI, max_tokens: 5, n_predict: 9000 }],
    ['/responses', { model: 'chat:m', input: 'Hi', max_output_tokens: 9000 }],
    ['/responses', { model: 'responses:m', input: 'Hi', max_output_tokens: 9000, n_predict: 9000 }],
    ['/messages', { model: 'messages:m', messages: HI, max_tokens: 401, max_completion_tokens: 9000 }],
    [
      '/models/gemini:m:generateContent',
      { contents: [{ parts: [{ text: 'Hi' }] }], generationConfig: { maxOutputTokens: 9000 } },
    ],
    ['/chat/completions', { model: 'chat:m', messages: HI, extra_body: { model: 'other', max_tokens: 9000 } }],
    [
      '/chat/completions',
      { model: 'chat:m', messages: HI, native_body: { chat_completions: { model: 'other', max_tokens: 9000 } } },
    ],
    [
      '/chat/completions',
      { model: 'gemini:m', messages: HI, extra_body: { generationConfig: { maxOutputTokens: 9000 } } },
    ],
  ])('keeps its cap and the model, whatever %s is sent (%#)', async (path, body) => {
    const { post, upstream } = await withKey({ tokens_per_day: 500 });
    expect((await post(path, body, TEAM)).status).toBe(200);
    expect(upstream.requests[0].rawBody).toMatch(/okens":4\d\d\b/);
    expect(upstream.requests[0].rawBody).not.toMatch(/9000|other/);
  });

  const NO_FIELD = { status: 400, body: { error: { message: 'Unrecognized request argument: max_tokens' } } };
  const NO_OTHER = {
    status: 400,
    body: { error: { message: 'Unrecognized request argument: max_completion_tokens' } },
  };

  test.each([false, true])(
    'that is small never runs with no cap, whatever others taught (stream: %s)',
    async (stream) => {
      const script = [NO_FIELD, NO_OTHER, { text: 'Hi', usage }];
      const { chat, upstream } = await withKey({ tokens_per_day: 5000 }, [NO_FIELD, NO_OTHER, ...script]);
      const ask = (caller) => chat({ stream, max_tokens: 100 }, caller);
      expect(await codeOf(await ask(TEAM))).toEqual([429, 'insufficient_quota']);
      expect(await (await ask({})).text()).toContain('Hi');
      expect(await codeOf(await ask(TEAM))).toEqual([429, 'insufficient_quota']);
      expect(upstream.requests).toHaveLength(5);
      // The refusals took nothing from the budget.
      await chat({ model: 'messages:m', max_tokens: 4970 }, TEAM);
      expect(upstream.requests[5].body.max_tokens).toBe(4970);
    },
  );

  test('reserves the longest reply at a provider that takes no cap', async () => {
    const { chat, registry, upstream } = await withKey({ tokens_per_day: 300_000 }, { text: 'a b', fault: 'stall' });
    registry.register({ name: 'bare', baseUrl: upstream.url, envVars: ['UP_KEY'], omitFields: ['max_tokens'] });
    const ask = () => chat({ model: 'bare:m', stream: true, max_tokens: 100 }, TEAM);
    expect(count(await Promise.all(Array.from({ length: 5 }, ask)), 200)).toBe(2);
  });

  test('that is small still gives way to a server whose own limit is below the cap', async () => {
    const tooHigh = { status: 400, body: { error: { message: 'max_tokens is too large' } } };
    const { chat } = await withKey({ tokens_per_day: 50_000 }, [tooHigh, 'Hi']);
    expect((await chat({ max_tokens: 40_000 }, TEAM)).status).toBe(200);
  });

  test('is charged for a stream that the caller cuts', async () => {
    const log = vi.fn();
    const script = { text: ['x'.repeat(4000), 'y'], fault: 'stall' };
    const { chat } = await withKey({ tokens_per_day: 1000 }, script, { log });
    await (await chat({ stream: true }, TEAM)).body.cancel();
    await vi.waitFor(() => expect(log).toHaveBeenCalled());
    expect(log.mock.calls[0][0]).toMatchObject({ status: 499, output_tokens: 1000, estimated: true });
    expect(await codeOf(await chat({}, TEAM))).toEqual([429, 'insufficient_quota']);
  });

  test('is charged for a stream that the provider cuts, and not for a refusal', async () => {
    const cut = { text: ['x'.repeat(4000), 'y'], fault: 'truncate' };
    const { chat } = await withKey({ tokens_per_day: 1000 }, [{ status: 500 }, { status: 400 }, cut]);
    expect([(await chat({}, TEAM)).status, (await chat({}, TEAM)).status]).toEqual([500, 400]);
    expect((await eventsOf(await chat({ stream: true }, TEAM))).at(-1).error).toBeDefined();
    expect(await codeOf(await chat({}, TEAM))).toEqual([429, 'insufficient_quota']);
  });

  test('in dollars uses the price, and refuses a model that has none', async () => {
    const prices = { 'chat:*': { input: 1000, output: 4000 } };
    const { chat, upstream } = await withKey({ usd_per_day: 0.85 }, { text: 'Hi', usage }, { prices });
    expect(await codeOf(await chat({ model: 'gemini:m' }, TEAM))).toEqual([403, 'model_not_priced']);
    const statuses = [];
    for (let i = 0; i < 3; i++) statuses.push((await chat({ max_tokens: 100 }, TEAM)).status);
    expect(statuses).toEqual([200, 200, 429]);
    expect(upstream.requests.filter(({ method }) => method === 'POST')).toHaveLength(2);
  });

  test("in dollars takes a vendor's list price behind a proxy, and a price from a server's own listing", async () => {
    const data = [{ id: 'listed', pricing: { prompt: '0.001', completion: '0.002' } }];
    const intercept = ({ method }) => (method === 'GET' ? { body: { data } } : undefined);
    const proxy = await startServer({ text: 'Hi', usage }, { intercept });
    onTestFinished(proxy.close);
    const registry = createRegistry();
    registry.register({ name: 'vendor', baseUrl: 'https://api.openai.com/v1' });
    const providers = { vendor: { baseUrl: proxy.url, apiKey: 'a-key' } };
    const log = vi.fn();
    const keys = { team: { token: 'team-token', usd_per_day: 100 } };
    const { chat } = await setUp('Hi', { registry, providers }, { keys, log });
    for (const model of ['vendor:gpt-4o', 'vendor:listed']) await chat({ model }, TEAM);
    expect(log.mock.calls.map(([entry]) => entry.cost_usd)).toEqual([0.00105, 0.22]);
  });
});

test('a reload keeps the counts, applies new limits and keys, and changes nothing if it is faulty', async () => {
  const { chat, gateway } = await withKey({ requests_per_minute: 1 });
  await chat({}, TEAM);
  gateway.reload({ keys: { team: { token: 'new-token', requests_per_minute: 2 } } });
  expect(() => gateway.reload({ keys: { team: { token: 'x', rpm: 1 } } })).toThrow(/keys\.team\.rpm is not a setting/);
  const statuses = [];
  for (const token of ['team-token', 'new-token', 'new-token']) statuses.push((await chat({}, as(token))).status);
  expect(statuses).toEqual([401, 200, 429]);
});

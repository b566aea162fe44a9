import { createClient } from '@hermes/provider-client';
import * as lite from '@hermes/provider-client/lite';
import { defineProvider } from '@hermes/provider-core';
import { startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';

const messages = [{ role: 'user', content: 'Hi' }];
const DOWN = { status: 503, headers: { 'retry-after': '0' } };

/** A client with one provider, key and server for each script. */
async function clientOf(scripts, options = {}) {
  const servers = {};
  const providers = {};
  for (const [name, script] of Object.entries(scripts)) {
    servers[name] = await startServer(script);
    onTestFinished(servers[name].close);
    providers[name] = { baseUrl: servers[name].url, apiKey: `key-of-${name}` };
  }
  const client = createClient({ providers, env: {}, ...options });
  const ask = async (model, fields, callOptions) =>
    (await client.chat({ model, messages, ...fields }, callOptions)).text;
  return { ...servers, providers, client, ask };
}

const POOL = {
  smart: { targets: [{ model: 'east:m', weight: 3 }, { model: 'west:m' }], fallbacks: [{ model: 'spare:m' }] },
};

describe('providers and aliases', () => {
  test('each provider gets its own key', async () => {
    const { east, west, ask } = await clientOf({ east: 'east', west: 'west' }, { aliases: { 'w-*': 'west:big-*' } });
    expect([await ask('east:m'), await ask('w-7')]).toEqual(['east', 'west']);
    expect(east.requests[0].headers.authorization).toBe('Bearer key-of-east');
    expect(west.requests[0]).toMatchObject({ model: 'big-7', headers: { authorization: 'Bearer key-of-west' } });
  });

  test('conversations are shared by weight, and each stays on one target', async () => {
    const { client } = await clientOf({ east: 'east', west: 'west' }, { aliases: POOL });
    const urlFor = async (session_id) => (await client.buildRequest({ model: 'smart', messages, session_id })).url;
    const ids = Array.from({ length: 400 }, (_, i) => `conversation-${i}`);
    const urls = await Promise.all(ids.map(urlFor));
    const east = (await client.buildRequest({ model: 'east:m', messages })).url;
    expect(urls.filter((url) => url === east).length / urls.length).toBeCloseTo(0.75, 1);
    expect(await Promise.all(ids.map(urlFor))).toEqual(urls);
  });

  test("an alias falls back through its pool, then along its own list and not the client's", async () => {
    const options = { aliases: POOL, maxRetries: 0, fallbacks: [{ model: 'other:m' }] };
    const { client, ask } = await clientOf({ east: DOWN, west: DOWN, spare: 'spare', other: 'other' }, options);
    expect((await client.chat({ model: 'smart', messages })).attempts.map(({ provider }) => provider).sort()).toEqual([
      'east',
      'west',
    ]);
    expect([await ask('smart'), await ask('east:m')]).toEqual(['spare', 'other']);
    await expect(ask('smart', {}, { fallbacks: [] })).rejects.toMatchObject({ status: 503 });
  });

  test("a call's headers reach its target, and no fallback", async () => {
    const { east, spare, ask } = await clientOf({ east: DOWN, spare: 'spare' }, { maxRetries: 0 });
    await ask('east:m', {}, { headers: { 'X-Tenant': 'a' }, fallbacks: [{ model: 'spare:m' }] });
    expect([east, spare].map(({ requests }) => requests[0].headers['x-tenant'])).toEqual(['a', undefined]);
  });

  test("withOptions does not give one provider's key to another", async () => {
    const { east, west } = await clientOf({ east: 'east', west: 'west' });
    const client = createClient({ provider: 'east', baseUrl: east.url, apiKey: 'key-of-east', env: {} });
    await client.withOptions({ provider: 'west', baseUrl: west.url }).chat({ model: 'm', messages });
    expect(west.requests[0].headers.authorization).toBeUndefined();
  });
});

test('maxConcurrency holds for each target, and a call that is aborted gives up its place', async () => {
  let open = 0;
  let most = 0;
  async function attempt(_, next) {
    most = Math.max(most, ++open);
    return next().finally(() => open--);
  }
  const { ask, east } = await clientOf(
    { east: { text: 'east', delayMs: 10 } },
    { maxConcurrency: 2, middleware: [{ attempt }] },
  );
  const controller = new AbortController();
  const calls = Array.from({ length: 8 }, (_, i) => ask('east:m', {}, i === 3 ? { signal: controller.signal } : {}));
  controller.abort();
  expect((await Promise.allSettled(calls)).filter(({ status }) => status === 'fulfilled')).toHaveLength(7);
  expect([most, east.requests.length]).toEqual([2, 7]);
});

test('an abort ends a loop that is behind a reply that has all arrived', async () => {
  const { client } = await clientOf({ east: 'one two three' });
  const controller = new AbortController();
  const stream = client.stream({ model: 'east:m', messages }, { signal: controller.signal });
  const events = stream[Symbol.asyncIterator]();
  await events.next();
  await stream.result();
  controller.abort('stop');
  await expect(events.next()).rejects.toBe('stop');
});

test('an async getApiKey hook is refused, and not passed over', async () => {
  const { east } = await clientOf({ east: 'east' });
  const provider = defineProvider({ name: 'acme', baseUrl: east.url, getApiKey: () => Promise.reject(new Error()) });
  await expect(createClient({ provider, env: {} }).chat({ model: 'm', messages })).rejects.toThrow('cannot be async');
});

test('clients share cooldowns through a store, which sees only hashes and may fail', async () => {
  const kept = new Map();
  const store = {
    getCooldowns: (ids) => ids.map((id) => kept.get(id)),
    setCooldown: (id, cooldown) => void kept.set(id, cooldown),
  };
  const options = { maxRetries: 0, fallbacks: [{ model: 'spare:m' }] };
  const { east, providers, ask } = await clientOf({ east: { status: 500 }, spare: 'spare' }, { ...options, store });
  await ask('east:m');
  await createClient({ ...options, providers, store }).chat({ model: 'east:m', messages });
  expect(east.requests).toHaveLength(1);
  expect([...kept.keys()]).toEqual([expect.stringMatching(/^[\da-f]{64}$/)]);
  const broken = {
    getCooldowns: () => Promise.reject(new Error('down')),
    setCooldown: () => Promise.reject(new Error('down')),
  };
  expect((await createClient({ ...options, providers, store: broken }).chat({ model: 'east:m', messages })).text).toBe(
    'spare',
  );
});

describe('middleware', () => {
  test('runs around the call and each attempt, with one id and no secret', async () => {
    const seen = [];
    const ids = new Set();
    const middleware = {
      call({ operation, request, id }, next) {
        seen.push(operation);
        ids.add(id);
        return next({ ...request, temperature: 0.5 });
      },
      attempt({ id, headers, body }, next) {
        seen.push(`${headers.authorization} ${body.temperature}`);
        ids.add(id);
        return next();
      },
      event: ({ type }, { id }) => seen.push(type) && ids.add(id),
    };
    const onEvent = ({ type, id, outcome }) => ids.add(id) && type === 'end' && seen.push(outcome);
    const { client } = await clientOf({ east: [DOWN, 'east'] }, { middleware: [middleware], onEvent });
    await client.stream({ model: 'east:m', messages }).result();
    expect(seen).toEqual(['stream', 'Bearer *** 0.5', 'Bearer *** 0.5', 'text', 'finish', 'success']);
    expect(ids.size).toBe(1);
  });

  test('can answer from a cache, for a stream too', async () => {
    let cached: unknown;
    const call = async (_, next) => (cached ??= await next());
    const { client, east, ask } = await clientOf({ east: 'east' }, { middleware: [{ call }] });
    await ask('east:m');
    const events = [];
    for await (const event of client.stream({ model: 'east:m', messages })) events.push(event);
    expect(events).toMatchObject([{ type: 'text', text: 'east' }, { type: 'finish' }]);
    expect(east.requests).toHaveLength(1);
  });
});

describe('protocols', () => {
  test('Chat Completions under another name sends the same body', async () => {
    const history = [
      ...messages,
      {
        role: 'assistant',
        content: '',
        reasoning_content: 'Hm',
        _hermes: { v: 1, provider: 'acme', apiMode: 'acme_wire', model: 'm' },
      },
      ...messages,
    ];
    const build = (profile) =>
      createClient({ provider: { name: 'acme', baseUrl: 'http://127.0.0.1:9', ...profile } }).buildRequest({
        model: 'm',
        messages: history,
      });
    const renamed = await build({ apiMode: 'acme_wire', protocol: async () => lite.chatCompletions });
    expect(renamed.body).toEqual((await build({})).body);
    expect(JSON.stringify(renamed.body)).not.toContain('_hermes');
  });

  test('reasoning is listed as dropped only if no hook took it, whatever the field is called', async () => {
    const dropped = async (buildExtraBody) => {
      const client = createClient({ provider: { name: 'acme', baseUrl: 'http://127.0.0.1:9', buildExtraBody } });
      const { adjustments } = await client.buildRequest({ model: 'm', messages, reasoning: { effort: 'high' } });
      return adjustments.filter(({ action }) => action === 'dropped').map(({ path }) => path);
    };
    expect(await dropped(({ reasoning }) => ({ depth: reasoning.effort }))).toEqual([]);
    expect(await dropped(() => ({ think_tank: 1 }))).toEqual(['reasoning']);
  });

  test('the lite client refuses a schema that might not hold, unless it can check the reply', async () => {
    const fetch = vi.fn(async () => Response.json({ choices: [{ message: { content: '{"n":"one"}' } }] }));
    const provider = { name: 'acme', baseUrl: 'https://acme.invalid/v1', structuredOutput: 'json' };
    const options = { provider, protocols: [lite.chatCompletions], fetch };
    const schema = { type: 'object', properties: { n: { type: 'number' } } };
    const request = {
      model: 'm',
      messages,
      response_format: { type: 'json_schema', json_schema: { name: 'a', schema } },
    };
    await expect(lite.createClient(options).chat(request)).rejects.toThrow('Import checkSchemas');
    expect(fetch).not.toHaveBeenCalled();
    const checking = lite.createClient({ ...options, checkSchemas: lite.checkSchemas });
    await expect(checking.chat(request)).rejects.toThrow('does not fit the schema');
  });

  test('the lite client chats in the protocols that it was given, and names one that is missing', async () => {
    const { east } = await clientOf({ east: 'east' });
    const options = {
      provider: defineProvider({ name: 'acme', baseUrl: east.url }),
      protocols: [lite.chatCompletions],
    };
    expect((await lite.createClient(options).stream({ model: 'm', messages }).result()).text).toBe('east');
    await expect(lite.createClient({ ...options, apiMode: 'gemini' }).chat({ model: 'm', messages })).rejects.toThrow(
      'gemini',
    );
  });
});

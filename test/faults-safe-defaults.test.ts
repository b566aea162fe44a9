import { getEventListeners } from 'node:events';
import { inspect } from 'node:util';
import { createClient } from '@hermes/provider-client';
import { startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { z } from 'zod';
import { everywhere, failureOf, KEY, NOW, REQUEST, TEXT } from './support/faults.js';

async function start(script, options = {}) {
  const server = await startServer(script);
  onTestFinished(server.close);
  return { server, client: createClient({ provider: 'acme', baseUrl: server.url, apiKey: KEY, env: {}, ...options }) };
}

async function withBackup(script, options = {}) {
  const backup = await startServer('backup');
  onTestFinished(backup.close);
  return { backup, ...(await start(script, { fallbacks: [{ model: 'other:m', baseUrl: backup.url }], ...options })) };
}

function skipAhead(ms) {
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + ms);
  onTestFinished(() => clock.mockRestore());
}

describe('nothing is done twice', () => {
  test('a request that a reused socket took, worked on and dropped is not sent again', async () => {
    const { server, client } = await start([TEXT, { fault: 'reset', at: 'request', delayMs: 500 }, TEXT], {
      maxRetries: 0,
    });
    await client.chat(REQUEST);
    expect((await failureOf(client.chat(REQUEST))).kind).toBe('network');
    expect(server.requests.map(({ connection }) => connection)).toEqual(Array(2).fill(server.requests[0].connection));
  });

  // A socket counts as stale only if it fails within 50 ms, which a machine that is busy with other tests can exceed.
  test('a whole pool of stale sockets costs no retry', { retry: 3 }, async () => {
    const { server, client } = await start({ text: TEXT, fault: 'stale', delayMs: 20 }, { maxRetries: 0 });
    await Promise.all(Array.from({ length: 6 }, () => client.chat(REQUEST)));
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
    expect(server.requests).toHaveLength(7);
  });

  test.each(['at once', 'in turn'])('1,000 calls %s into an outage make at most 1,500 requests', async (order) => {
    let requests = 0;
    async function fetch() {
      requests++;
      return new Response('down', { status: 503, headers: NOW });
    }
    const client = createClient({ provider: 'acme', baseUrl: 'http://127.0.0.1:9/v1', fetch });
    await failureOf(client.chat(REQUEST));
    expect(requests).toBe(3);
    const calls = [];
    for (let i = 0; i < 1000; i++)
      calls.push(order === 'at once' ? failureOf(client.chat(REQUEST)) : await failureOf(client.chat(REQUEST)));
    await Promise.all(calls);
    expect(requests).toBeLessThanOrEqual(1500);
  });
});

describe('what goes out is what the request held when the call was made', () => {
  everywhere('one message, edited for three concurrent calls', async (rig) => {
    const { server, client } = await rig.start(TEXT);
    const part = { type: 'text', text: '' };
    const request = { ...REQUEST, messages: [{ role: 'user', content: [part] }] };
    const calls = ['aaaa', 'bbbb', 'cccc'].map((text) => {
      part.text = text;
      return text === 'bbbb' ? client.stream(request).result() : client.chat(request);
    });
    await Promise.all(calls);
    expect(server.requests.map(({ rawBody }) => /aaaa|bbbb|cccc/.exec(rawBody)[0]).sort()).toEqual([
      'aaaa',
      'bbbb',
      'cccc',
    ]);
  });

  everywhere('a class with getters and toJSON, in a long history', async (rig) => {
    class Message {
      #text;
      constructor(text) {
        this.#text = text;
      }
      get role() {
        return 'user';
      }
      toJSON() {
        return { role: this.role, content: this.#text };
      }
    }
    const { server, client } = await rig.start(TEXT);
    for (const name of ['first-user', 'second-user'])
      await client.chat({ ...REQUEST, messages: Array.from({ length: 12 }, () => new Message(name)) });
    expect(server.requests.map(({ rawBody }) => [...new Set(rawBody.match(/\w+-user/g))])).toEqual([
      ['first-user'],
      ['second-user'],
    ]);
  });

  test('a value that JSON would empty is refused by its path', async () => {
    const { client } = await start(TEXT);
    await expect(client.chat({ ...REQUEST, metadata: { tags: new Set(['a']) } })).rejects.toThrow(
      'metadata.tags is a Set',
    );
    await expect(client.chat({ ...REQUEST, extra_body: { guided_json: z.string() } })).rejects.toThrow(
      'extra_body.guided_json is a schema',
    );
  });

  test('a Zod schema in a tool or a response format goes as JSON Schema', async () => {
    const { server, client } = await start(TEXT);
    const schema = z.object({ city: z.string() });
    const tools = [{ type: 'function', function: { name: 'weather', parameters: schema } }];
    await client.chat({
      ...REQUEST,
      tools,
      response_format: { type: 'json_schema', json_schema: { name: 'a', schema } },
    });
    const { body } = server.requests[0];
    const expected = { type: 'object', properties: { city: { type: 'string' } }, required: ['city'] };
    expect([body.tools[0].function.parameters, body.response_format.json_schema.schema]).toEqual([expected, expected]);
  });

  test('an option in the wrong place is refused by name, and nothing is sent', async () => {
    const { server, client } = await start(TEXT);
    const refused = (name) => ({ kind: 'config', message: expect.stringContaining(name) });
    await expect(client.chat(REQUEST, { apiKey: 'sk-other' })).rejects.toMatchObject(refused('apiKey'));
    await expect(client.stream(REQUEST, { timeout: 5 }).result()).rejects.toMatchObject(refused('timeoutMs'));
    await expect(client.chat({ ...REQUEST, apiKey: 'sk-other' })).rejects.toMatchObject(refused('apiKey'));
    await expect(client.embed({ model: 'm', input: 'a', signal: AbortSignal.abort() })).rejects.toMatchObject(
      refused('signal'),
    );
    expect(server.requests).toEqual([]);
  });
});

describe('nothing goes to the wrong place', () => {
  test('a configured header is masked whatever its name', async () => {
    const headers = { 'Cf-Access-Jwt-Assertion': 'eyJ-assertion', 'x-team': 'team-value' };
    const { client } = await start(({ headers }) => ({ status: 400, error: JSON.stringify(headers) }), { headers });
    const shown = [
      await failureOf(client.chat(REQUEST, { headers: { 'x-call': 'call-value' } })),
      await client.buildRequest(REQUEST),
    ];
    expect(inspect(shown, { depth: null })).not.toMatch(/eyJ-assertion|team-value|call-value/);
  });

  test("one caller's short timeout does not send the next to the fallback", async () => {
    const { client } = await withBackup([{ text: TEXT, delayMs: 2000 }, TEXT], { maxRetries: 0 });
    expect((await client.chat(REQUEST, { timeoutMs: 300 })).text).toBe('backup');
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
  });

  test('a primary that asked for a day is tried again within minutes', async () => {
    const { client } = await withBackup([{ status: 429, headers: { 'retry-after': '86400' } }, TEXT]);
    for (const _ of [1, 2]) expect((await client.chat(REQUEST)).text).toBe('backup');
    skipAhead(180_000);
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
  });

  test.each([295_000, 301_000])('a throttled good key is retried, %d ms after another was revoked', async (ms) => {
    const replies = [TEXT, { status: 429, headers: { 'retry-after-ms': '20' } }, TEXT];
    const reply = ({ headers }) => (headers.authorization.includes('revoked') ? { status: 401 } : replies.shift());
    const { client } = await start(reply, { apiKey: ['revoked-key', 'good-key'] });
    await client.chat(REQUEST);
    skipAhead(ms);
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
  });

  test("one provider's timeout does not cut another's call", async () => {
    const { server } = await start({ text: TEXT, delayMs: 150 });
    const providers = { quick: { baseUrl: server.url, timeoutMs: 20 }, slow: { baseUrl: server.url } };
    const client = createClient({ providers, maxRetries: 0 });
    expect((await failureOf(client.chat({ ...REQUEST, model: 'quick:m' }))).kind).toBe('timeout');
    expect((await client.chat({ ...REQUEST, model: 'slow:m' })).text).toBe(TEXT);
  });
});

test("no listener stays on a call's signal", async () => {
  const { client } = await start([TEXT, TEXT, { status: 400 }]);
  const signal = AbortSignal.any([new AbortController().signal]);
  await Promise.all([client.chat(REQUEST, { signal }), client.stream(REQUEST, { signal }).result()]);
  await failureOf(client.chat(REQUEST, { signal }));
  await failureOf(client.chat(REQUEST, { signal, unknown: 1 }));
  await client.listModels({ signal });
  expect(getEventListeners(signal, 'abort')).toEqual([]);
});

describe('one account has one set of limits', () => {
  test('derived clients share maxConcurrency', async () => {
    let running = 0;
    let most = 0;
    const fetch = async () => {
      most = Math.max(most, ++running);
      await new Promise((resolve) => setTimeout(resolve, 5));
      running--;
      return Response.json({ choices: [{ message: { content: 'Hi' }, finish_reason: 'stop' }] });
    };
    const { client } = await start([], { fetch, maxConcurrency: 2 });
    await Promise.all(Array.from({ length: 6 }, () => client.withOptions({ maxRetries: 0 }).chat(REQUEST)));
    expect(most).toBeLessThanOrEqual(2);
  });

  test("a call's own fallback remembers what its server refused", async () => {
    const backup = await startServer(({ body }) => (body.top_k ? { status: 400, error: 'Unknown field top_k' } : 'Hi'));
    onTestFinished(backup.close);
    const { client } = await start(() => ({ status: 500 }), { maxRetries: 0 });
    for (const top_k of [1, 2])
      await client.chat({ ...REQUEST, top_k }, { fallbacks: [{ model: 'other:m', baseUrl: backup.url }] });
    expect(backup.requests).toHaveLength(3);
  });
});

test("another library's option is refused in a request, and an unknown one in a dry run", async () => {
  const { client } = await start([]);
  await expect(client.chat({ ...REQUEST, api_key: KEY })).rejects.toThrow('as apiKey');
  await expect(client.chat({ ...REQUEST, abortSignal: AbortSignal.abort() })).rejects.toThrow('as signal');
  await expect(client.buildRequest(REQUEST, { apiKey: KEY })).rejects.toThrow('Unknown option apiKey');
});

test('a buffer that is refilled for the next recording does not change the one before', async () => {
  const sent = [];
  const fetch = async (_, { body }) => {
    sent.push(/take-\d/.exec(await new Response(body).text())[0]);
    return Response.json({ text: 'Hi' });
  };
  const { client } = await start([], { fetch });
  const file = Buffer.alloc(6);
  await Promise.all([1, 2].map((n) => client.transcribe({ model: 'm', file: file.fill(`take-${n}`) })));
  expect(sent.sort()).toEqual(['take-1', 'take-2']);
});

import { inspect } from 'node:util';
import custom from '@hermes/provider-custom';
import deepseek from '@hermes/provider-deepseek';
import { describe, expect } from 'vitest';
import { everywhere, failureOf, KEY, NOW, PROTOCOLS, REQUEST, TEXT, watch } from './support/faults.js';

const BUILT_IN = PROTOCOLS.filter((protocol) => protocol !== 'bedrock');
const shown = (value: unknown) =>
  inspect(value, { depth: null, showHidden: true, maxStringLength: null }) + JSON.stringify(value);

describe('redirects', () => {
  everywhere('nothing follows a redirect to another origin, for a chat or a listing', async (rig) => {
    const other = await rig.serve(TEXT);
    for (const status of [301, 302, 303, 307, 308]) {
      const server = await rig.serve(TEXT, { intercept: ({ url }) => ({ status, redirect: other.origin + url }) });
      const client = rig.connect(server, { headers: { 'x-team': 'red' } });
      expect(await failureOf(client.chat(REQUEST))).toMatchObject({ status, retryable: false });
      expect((await client.listModels()).source).toBe('fallback');
    }
    expect([other.requests, other.openSockets]).toEqual([[], 0]);
  });

  everywhere('a 307 or 308 within the origin is followed, with the body and the key', async (rig) => {
    for (const status of [307, 308]) {
      const { server, client } = await rig.start([({ url }) => ({ status, redirect: `/moved${url}` }), TEXT]);
      expect((await client.stream(REQUEST).result()).text).toBe(TEXT);
      const [first, second] = server.requests;
      expect(second).toMatchObject({ url: `/moved${first.url}`, rawBody: first.rawBody, headers: first.headers });
    }
  });

  everywhere('the same holds at a URL that has answered directly before', async (rig) => {
    const other = await rig.serve(TEXT);
    let moved = '';
    const intercept = ({ url }) =>
      moved && !url.includes('/new') ? { status: 307, redirect: moved + url } : undefined;
    const client = rig.connect(await rig.serve(TEXT, { intercept }), { maxRetries: 0 });
    await client.chat(REQUEST);
    moved = '/new';
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
    moved = '';
    await client.chat(REQUEST);
    moved = other.origin;
    expect(await failureOf(client.chat(REQUEST))).toMatchObject({ status: 307, retryable: false });
    expect(other.requests).toEqual([]);
  });

  everywhere('a redirect that would drop the body, or that loops, is refused', async (rig) => {
    for (const [status, sent] of [
      [302, 1],
      [307, 6],
    ]) {
      const { server, client } = await rig.start(({ url }) => ({ status, redirect: url }));
      expect((await failureOf(client.chat(REQUEST))).message).toContain('redirect');
      expect(server.requests).toHaveLength(sent);
    }
  });
});

describe('a key is never shown', () => {
  everywhere('when the server echoes it', async (rig) => {
    const error = `Bad key ${KEY}`;
    const echoes = [
      { status: 400, error: { message: error, code: KEY }, headers: { 'x-request-id': KEY } },
      { status: 500, body: { error: { message: 'Upstream failed', metadata: { raw: error } } }, headers: NOW },
      { status: 400, body: { error: { message: 'Refused', param: error } } },
      { status: 400, error, fault: 'error', text: TEXT },
      { status: 400, error, fault: 'html' },
      { status: 400, error: `${'.'.repeat(4000 - KEY.length + 1)}${KEY}` },
      { chunks: [`data: {"key":"${KEY}\n\n`] },
      { body: error },
      { redirect: `${(await rig.serve(TEXT)).origin}/${KEY}?key=${KEY}` },
    ] as const;
    for (const echo of echoes) {
      const server = await rig.serve(TEXT, { intercept: () => echo });
      const client = rig.connect(server, { maxRetries: 0 });
      const stream = client.stream(REQUEST);
      const errors = [await failureOf(client.chat(REQUEST)), (await watch(stream)).error, await client.listModels()];
      expect(shown([errors, rig.events, client, stream])).not.toContain(KEY.slice(0, -1));
    }
  });

  everywhere('when the server echoes a secret header, or an earlier key of the list', async (rig) => {
    const options = { apiKey: ['first-secret', 'second-secret'], headers: { 'x-gateway-token': 'third-secret' } };
    const echo = { status: 402, error: 'Tried first-secret, second-secret, third-secret' };
    const { client } = await rig.start([{ status: 402 }, echo], options);
    expect(shown(await failureOf(client.chat(REQUEST)))).not.toMatch(/(first|second|third)-secret/);
  });

  everywhere('when it holds a line break, which is refused before anything is sent', async (rig) => {
    const broken = 'first-half\nsecond-half';
    for (const options of [{ apiKey: broken }, { apiKey: () => broken }, { headers: { authorization: broken } }]) {
      const server = await rig.serve(TEXT);
      const error = await failureOf((async () => rig.connect(server, options).chat(REQUEST))());
      expect(error.kind).toBe('config');
      expect(shown(error)).not.toContain('-half');
      expect(server.requests).toEqual([]);
    }
  });
});

describe('a key goes only where it was given for', () => {
  const env = { OPENAI_API_KEY: KEY, ANTHROPIC_API_KEY: KEY, GEMINI_API_KEY: KEY, OPENROUTER_API_KEY: KEY };

  everywhere(
    "custom and unknown providers read no vendor's variable",
    async (rig) => {
      const server = await rig.serve(TEXT);
      for (const provider of [custom, 'unheard-of']) {
        const client = rig.bare({ provider, baseUrl: server.url, apiMode: rig.protocol, env });
        await client.chat(REQUEST);
        await client.listModels();
      }
      expect(server.requests).toHaveLength(4);
      expect(shown(server.requests)).not.toContain(KEY);
    },
    BUILT_IN,
  );

  everywhere(
    'a listing uses the host, key and headers of a chat',
    async (rig) => {
      const pages = [
        { data: [{ id: 'a' }], has_more: true, last_id: 'a' },
        { data: [{ id: 'b' }] },
        [{ id: 'c' }],
        { data: [] },
      ];
      const server = await rig.serve(TEXT, { intercept: () => ({ body: pages.shift() }) });
      const options = { baseUrl: `${server.url}/`, headers: { 'x-team': 'red' }, env: { DEEPSEEK_API_KEY: KEY } };
      const client = rig.bare({ provider: deepseek, ...options });
      for (const ids of [['a', 'b'], ['c'], []]) {
        expect(await client.listModels()).toMatchObject({ source: 'live', models: ids.map((id) => ({ id })) });
      }
      for (const request of server.requests) {
        expect(request).toMatchObject({
          path: '/v1/models',
          headers: { authorization: `Bearer ${KEY}`, 'x-team': 'red' },
        });
      }
    },
    ['chat_completions'],
  );

  everywhere(
    'a base URL keeps its prefix and query, and its version segment is never doubled',
    async (rig) => {
      const server = await rig.serve(TEXT);
      for (const path of ['/relay', '/relay/', '/relay/v1', '/relay/v1/']) {
        const client = rig.connect({ url: `${server.origin}${path}?team=red` });
        await client.listModels();
        await client.chat(REQUEST);
        expect(server.requests.splice(0)).toMatchObject([
          { path: '/relay/v1/models', url: expect.stringContaining('team=red') },
          { url: '/relay/v1/messages?team=red' },
        ]);
      }
    },
    ['anthropic_messages'],
  );
});

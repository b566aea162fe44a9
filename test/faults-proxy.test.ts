import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { type AddressInfo, createServer as createTcpServer } from 'node:net';
import { inspect } from 'node:util';
import { type ClientOptions, createClient } from '@hermes/provider-client';
import { createRegistry } from '@hermes/provider-core';
import { type Reply, startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test } from 'vitest';
import { proxyFor } from '../packages/client/src/transport/proxy.js';
import { failureOf, KEY, REQUEST, TEXT } from './support/faults.js';

/** A proxy that hands every plain request to one scripted server, and refuses every tunnel. */
async function startProxy(script: Reply = TEXT) {
  const server = await startServer(script);
  const seen: { line: string; headers: object }[] = [];
  const proxy = createServer((incoming, response) => {
    const { method, url = '', headers } = incoming;
    seen.push({ line: `${method} ${url}`, headers });
    const forwarded = request(server.origin + new URL(url).pathname, { method, headers, agent: false }, (reply) => {
      reply.pipe(response.writeHead(reply.statusCode ?? 502, reply.headers));
    });
    response.on('close', () => forwarded.destroy());
    incoming.pipe(forwarded.on('error', () => response.destroy()));
  });
  proxy.on('connect', ({ url, headers }, socket) => {
    seen.push({ line: `CONNECT ${url}`, headers });
    socket.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    proxy.close().closeAllConnections();
    return server.close();
  });
  return { server, seen, host: `127.0.0.1:${(proxy.address() as AddressInfo).port}` };
}

const connect = (options: ClientOptions) =>
  createClient({
    provider: { name: 'acme', baseUrl: 'http://llm.invalid/v1' },
    apiKey: KEY,
    maxRetries: 0,
    registry: createRegistry(),
    ...options,
  });

test.each(['HTTP_PROXY', 'http_proxy'])('%s carries a chat, a listing and a token refresh', async (variable) => {
  const { host, seen } = await startProxy();
  const authorize = async (_, context) => {
    await context.fetch('http://login.invalid/token', { method: 'POST', body: new URLSearchParams({ a: 'b' }) });
    return undefined;
  };
  const provider = { name: 'acme', baseUrl: 'http://llm.invalid/v1', authorize };
  const client = connect({ provider, env: { [variable]: `http://${host}` } });
  expect((await client.stream(REQUEST).result()).text).toBe(TEXT);
  expect((await client.listModels()).source).toBe('live');
  expect(seen.map(({ line }) => line)).toEqual([
    'POST http://login.invalid/token',
    'POST http://llm.invalid/v1/chat/completions',
    'POST http://login.invalid/token',
    'GET http://llm.invalid/v1/models',
  ]);
});

test("HTTPS_PROXY is asked for a tunnel with its own password, and never sees the provider's key", async () => {
  const { host, seen } = await startProxy();
  const env = { HTTPS_PROXY: `http://user:proxy-password@${host}` };
  const error = await failureOf(connect({ baseUrl: 'https://llm.invalid/v1', env }).chat(REQUEST));
  expect(error).toMatchObject({ kind: 'network', message: expect.stringMatching(/proxy.*403/i) });
  const headers = { 'proxy-authorization': `Basic ${btoa('user:proxy-password')}` };
  expect(seen).toMatchObject([{ line: 'CONNECT llm.invalid:443', headers }]);
  expect(inspect(seen)).not.toContain(KEY);
  expect(inspect(error)).not.toContain('proxy-password');
});

test("a plain request carries the proxy's password too", async () => {
  const { host, seen } = await startProxy();
  await connect({ env: { HTTP_PROXY: `user:p%40ss@${host}` } }).chat(REQUEST);
  expect(seen[0].headers).toMatchObject({ 'proxy-authorization': `Basic ${btoa('user:p@ss')}` });
});

test('leaving a stream closes its socket through a proxy', async () => {
  const { host, server } = await startProxy({ text: TEXT, fault: 'stall' });
  for await (const _ of connect({ env: { HTTP_PROXY: host } }).stream(REQUEST)) break;
  expect(await server.requests[0].finished).toBe(false);
});

test.each([
  ['a TLS handshake', (host) => ({ baseUrl: `https://${host}/v1`, env: {} })],
  ['a tunnel', (host) => ({ baseUrl: 'https://llm.invalid/v1', env: { HTTPS_PROXY: host } })],
  ['a TLS handshake with the proxy', (host) => ({ env: { HTTP_PROXY: `https://${host}` } })],
])('timeoutMs ends the wait for %s, and closes its socket', async (_, options) => {
  const closed: Promise<unknown>[] = [];
  const silent = createTcpServer((socket) => {
    closed.push(
      new Promise((resolve) =>
        socket
          .on('error', () => {})
          .on('close', resolve)
          .resume(),
      ),
    );
  });
  await once(silent.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void silent.close());
  const client = connect({ ...options(`127.0.0.1:${(silent.address() as AddressInfo).port}`), timeoutMs: 500 });
  expect((await failureOf(client.chat(REQUEST))).kind).toBe('timeout');
  expect(await Promise.all(closed)).toHaveLength(1);
});

test('loopback goes direct, and the global dispatcher is left alone', async () => {
  const { host, seen, server } = await startProxy();
  await fetch(`${server.url}/models`);
  const global = Symbol.for('undici.globalDispatcher.1');
  const before = globalThis[global];
  const env = { HTTP_PROXY: host };
  await connect({ baseUrl: server.url, env }).chat(REQUEST);
  expect(seen).toEqual([]);
  await connect({ env }).chat(REQUEST);
  expect(before).toBeDefined();
  expect(globalThis[global]).toBe(before);
});

test.each([
  ['localhost,10.1.0.0/16', 'http://10.1.200.3:8000', 'http://10.2.0.1'],
  ['10.1.2.3', 'http://10.1.2.3', 'http://10.1.2.30'],
  ['fd00::/8', 'http://[fd12::1]:8000', 'http://[fe80::1]'],
  ['[fd12::1]:8000', 'http://[fd12::1]:8000', 'http://[fd12::1]:9000'],
  ['corp.invalid', 'http://llm.corp.invalid', 'http://notcorp.invalid'],
  [' .CORP.invalid , other', 'https://llm.corp.invalid', 'https://corp.invalid.evil.invalid'],
  ['*.corp.invalid', 'http://llm.corp.invalid.', 'http://llm.invalid'],
  ['llm.invalid:443', 'https://llm.invalid', 'http://llm.invalid'],
  ['10.1.0.0/,10.1.0.0/99,,', 'http://localhost:1', 'http://10.2.0.1'],
  ['', 'http://[::1]:1', 'http://localhost.invalid'],
  ['', 'http://127.9.9.9', 'http://127.invalid'],
])('NO_PROXY=%s sends %s direct, and %s through the proxy', (list, direct, proxied) => {
  for (const variable of ['NO_PROXY', 'no_proxy']) {
    const env = { HTTP_PROXY: 'http://proxy.invalid', HTTPS_PROXY: 'http://proxy.invalid', [variable]: list };
    expect([proxyFor(direct, env), proxyFor(proxied, env)]).toEqual([undefined, 'http://proxy.invalid']);
  }
});

test('NO_PROXY=* sends everything direct', () => {
  expect(proxyFor('https://llm.invalid', { HTTPS_PROXY: 'proxy.invalid', NO_PROXY: '*' })).toBeUndefined();
});

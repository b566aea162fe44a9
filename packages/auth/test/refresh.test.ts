import { inspect } from 'node:util';
import { fileStore } from '@hermes/provider-auth';
import { createClient } from '@hermes/provider-client';
import { extendProvider } from '@hermes/provider-core';
import { startServer } from '@hermes/provider-testkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loggedIn, loginServer, newStore, request } from './login-server.js';

test('a fresh token is used as it is, and one near its end is renewed through the given fetch', async () => {
  const spy = vi.fn(fetch);
  const fresh = await loggedIn(3600);
  expect(await fresh.store.getKey(fresh.profile, { env: {}, fetch: spy })).toBe('access-1');
  const ending = await loggedIn(3600, {}, 100);
  expect(await ending.store.getKey(ending.profile, { env: {}, fetch: spy })).toBe('access-2');
  expect(spy).toHaveBeenCalledOnce();
  expect(ending.server.seen[0].form).toEqual({
    grant_type: 'refresh_token',
    client_id: 'app',
    refresh_token: 'refresh-1',
  });
});

test('a profile can send the refresh token in a header', async () => {
  const { server, store, profile } = await loggedIn(0, { refreshTokenHeader: 'x-refresh' });
  expect(await store.getKey(profile, request)).toBe('access-2');
  expect(server.seen[0].form).toEqual({ grant_type: 'refresh_token', client_id: 'app' });
});

test("a JWT's own expiry counts", async () => {
  const server = await loginServer();
  const jwt = `e30.${Buffer.from('{"exp":1700000000}').toString('base64url')}.sig`;
  server.script = [[200, { access_token: jwt, expires_in: 3600 }]];
  const store = newStore();
  await store.login(server.profile, { onCode() {} });
  expect((await store.list())[0].expiresAt).toEqual(new Date(1700000000_000));
  await expect(store.getKey(server.profile, request)).rejects.toThrow('hermes-providers login acme');
});

test('peeking refreshes nothing', async () => {
  const { server, store, profile } = await loggedIn(0);
  expect(await store.peek(profile)).toBe('access-1');
  expect(server.seen).toEqual([]);
});

test('concurrent calls share one refresh, even when the new token is short-lived too', async () => {
  const { server, store, profile } = await loggedIn(0);
  server.expiresIn = 60;
  const stores = [store, store, store, fileStore({ path: store.path }), fileStore({ path: store.path })];
  expect(await Promise.all(stores.map((each) => each.getKey(profile, request)))).toEqual(Array(5).fill('access-2'));
  expect(server.seen).toHaveLength(1);
});

test('a refused token is renewed once, however many callers report it', async () => {
  const { server, store, profile } = await loggedIn(3600);
  for (const _ of [1, 2]) expect(await store.getKey(profile, { ...request, rejected: 'access-1' })).toBe('access-2');
  expect(server.seen).toHaveLength(1);
});

test('a refresh token that does not rotate is kept', async () => {
  const { server, store, profile } = await loggedIn(0);
  server.script = [[200, { access_token: 'other', token_type: 'bearer', expires_in: 0 }]];
  expect(await store.getKey(profile, request)).toBe('other');
  expect(await store.getKey(profile, request)).toBe('access-2');
});

test('a revoked login asks for a new one, quotes no token, and is not tried again', async () => {
  const { server, store, profile } = await loggedIn(0);
  server.issued = 7;
  for (const _ of [1, 2]) {
    const error = await store.getKey(profile, request).catch((error) => error);
    expect(error).toMatchObject({ kind: 'auth', message: expect.stringContaining('hermes-providers login acme') });
    expect(inspect(error, { depth: null })).not.toMatch(/(access|refresh)-1/);
  }
  expect(server.seen).toHaveLength(1);
});

test('an outage loses no login, and a token that still works is used meanwhile', async () => {
  const { server, store, profile } = await loggedIn(3600, {}, 100);
  server.script = [
    [503, {}],
    [503, { error: 'refresh-1' }],
  ];
  expect(await store.getKey(profile, request)).toBe('access-1');
  const refused = { ...request, rejected: 'access-1' };
  await expect(store.getKey(profile, refused)).rejects.toMatchObject({ kind: 'server', retryable: true });
  const broken = () => Promise.reject(new Error('could not send refresh-1'));
  await expect(store.getKey(profile, { ...refused, fetch: broken })).rejects.toThrow('could not send ***');
  expect(await store.getKey(profile, refused)).toBe('access-2');
});

test('a refresh token goes only to the endpoint that issued it', async () => {
  const { server, store, profile } = await loggedIn(0);
  const other = await loginServer();
  const moved = extendProvider(profile, { oauth: other.profile.oauth });
  await expect(store.getKey(moved, request)).rejects.toThrow(/another login server/);
  expect(await store.peek(moved)).toBeUndefined();
  expect(await store.getKey(extendProvider(profile, { oauth: undefined }), request)).toBeUndefined();
  expect(other.seen).toEqual([]);

  server.script = [[307, {}]];
  await expect(store.getKey(profile, request)).rejects.toMatchObject({ status: 307 });
  expect(server.seen).toHaveLength(1);
});

test('a client renews a login once after a 401, and never in a dry run', async () => {
  const { server, store, profile } = await loggedIn(0);
  const api = await startServer([{ status: 401 }, 'Hello', { status: 401 }]);
  onTestFinished(api.close);
  const client = createClient({ provider: profile, baseUrl: api.url, credentials: store });
  const chat = { model: 'm', messages: [{ role: 'user', content: 'Hi' }] };
  await client.buildRequest(chat);
  expect(server.seen).toEqual([]);
  expect((await client.chat(chat)).text).toBe('Hello');
  await expect(client.chat(chat)).rejects.toMatchObject({ kind: 'auth' });
  expect(api.requests.map(({ headers }) => headers.authorization)).toEqual(
    [2, 3, 3, 4].map((n) => `Bearer access-${n}`),
  );
});

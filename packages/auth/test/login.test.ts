import { inspect } from 'node:util';
import { extendProvider } from '@hermes/provider-core';
import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { loginServer, newStore, request } from './login-server.js';

const waits = vi.hoisted(() => [] as number[]);
vi.mock('node:timers/promises', () => ({
  setTimeout: async (ms: number, _: unknown, options?: { signal?: AbortSignal }) => {
    options?.signal?.throwIfAborted();
    waits.push(ms);
  },
}));
beforeEach(() => void waits.splice(0));
afterAll(() => vi.doUnmock('node:timers/promises'));

const onCode = () => {};

test('a login shows its code, waits while pending, slows down when told to, and is saved', async () => {
  const server = await loginServer({ scope: 'chat' });
  server.device = { interval: undefined, user_code: 'WX\u001b[2JYZ' };
  server.script = [
    [400, { error: 'authorization_pending' }],
    [400, { error: 'slow_down' }],
    [200, { error: 'authorization_pending' }],
    [502, 'Bad gateway'],
  ];
  const store = newStore();
  const shown = vi.fn();
  await store.login(server.profile, { onCode: shown });

  expect(shown.mock.calls).toMatchObject([[{ userCode: 'WX [2JYZ', verificationUri: 'https://acme.example/go' }]]);
  expect(waits).toEqual([5000, 5000, 10_000, 10_000, 15_000]);
  expect(server.seen[0]).toMatchObject({
    form: { client_id: 'app', scope: 'chat' },
    headers: { 'user-agent': 'hermes-cli' },
  });
  expect(server.seen[1].form).toEqual({
    client_id: 'app',
    device_code: 'device-secret',
    grant_type: 'urn:ietf:params:oauth:grant-type:device_code',
  });
  expect(await store.getKey(server.profile, request)).toBe('access-1');
  expect(await store.list()).toEqual([
    { provider: 'acme', type: 'oauth', renewable: true, expiresAt: expect.any(Date) },
  ]);
});

test.each([
  ['access_denied', /was denied/],
  ['expired_token', /expired before/],
  ['invalid_client', /invalid_client/],
])('%s ends the login and saves nothing', async (code, message) => {
  const server = await loginServer();
  server.script = [[400, { error: code, error_description: 'device-secret' }]];
  const store = newStore();
  const error = await store.login(server.profile, { onCode }).catch((error) => error);
  expect(error).toMatchObject({ kind: 'auth', code, message: expect.stringMatching(message) });
  expect(inspect(error, { depth: null })).not.toContain('device-secret');
  expect(await store.list()).toEqual([]);
});

test('polling stops when the code runs out, even if the server never says so', async () => {
  const server = await loginServer();
  server.device = { expires_in: 2, interval: 5 };
  await expect(newStore().login(server.profile, { onCode })).rejects.toThrow(/expired before/);
  expect(server.seen).toHaveLength(1);
});

test('an abort throws its reason', async () => {
  const { profile } = await loginServer();
  const controller = new AbortController();
  const reason = new Error('cancelled');
  const login = newStore().login(profile, { onCode: () => controller.abort(reason), signal: controller.signal });
  await expect(login).rejects.toBe(reason);
});

test('the client id and user agent can be overridden, and a refresh keeps the id that logged in', async () => {
  const server = await loginServer({ clientIdEnvVar: 'ACME_CLIENT_ID' });
  const profile = extendProvider(server.profile, { defaultHeaders: { 'User-Agent': 'my-app' } });
  const store = newStore({ ACME_CLIENT_ID: 'mine' });
  await store.login(profile, { onCode });
  await store.getKey(profile, { ...request, rejected: 'access-1' });
  expect(server.seen.map(({ form, headers }) => `${form.client_id} ${headers['user-agent']}`)).toEqual(
    Array(3).fill('mine my-app'),
  );
});

test('a reply with an ID token, a null or empty field, a list of scopes or no token type still logs in', async () => {
  const server = await loginServer();
  server.script = [
    [200, { access_token: 'plain', id_token: 'a.b.c', refresh_token: '', expires_in: null, scope: ['a'] }],
  ];
  const store = newStore();
  await store.login(server.profile, { onCode });
  expect(await store.list()).toEqual([{ provider: 'acme', type: 'oauth', renewable: false }]);
});

test('plain http is refused off this machine, before anything is sent', async () => {
  const { profile } = await loginServer({ tokenUrl: 'http://127.0.0.1.acme.example/token' });
  const fetch = vi.fn();
  await expect(newStore().login(profile, { onCode, fetch })).rejects.toThrow(/must use https/);
  expect(fetch).not.toHaveBeenCalled();
});

test('a page to open that is not a web address is refused', async () => {
  const server = await loginServer();
  server.device = { verification_uri: 'file:///notes.txt' };
  await expect(newStore().login(server.profile, { onCode })).rejects.toThrow(/must use https/);
});

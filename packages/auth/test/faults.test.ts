import { readFileSync, writeFileSync } from 'node:fs';
import { fileStore } from '@hermes/provider-auth';
import { expect, onTestFinished, test, vi } from 'vitest';
import { loggedIn, request } from './login-server.js';

function fakeClock() {
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
}

/** A transport whose reply arrives when the test says so, unless the request is aborted first. */
function heldTransport() {
  const held = { answer: undefined as (() => void) | undefined };
  const send = (_, { signal }) =>
    new Promise<Response>((resolve, reject) => {
      signal.addEventListener('abort', () => reject(signal.reason));
      held.answer = () => resolve(Response.json({ access_token: 'slow', refresh_token: 'next', expires_in: 3600 }));
    });
  return Object.assign(held, { request: { env: {}, fetch: send } });
}

test('a token that lives 120 s is used for half its life, by every process', async () => {
  const { server, store, profile } = await loggedIn(120);
  fakeClock();
  server.expiresIn = 120;
  const keys = async () => [
    await store.getKey(profile, request),
    await fileStore({ path: store.path }).getKey(profile, request),
  ];
  expect(await keys()).toEqual(['access-1', 'access-1']);
  vi.setSystemTime(Date.now() + 61_000);
  expect(await keys()).toEqual(['access-2', 'access-2']);
});

test('a refresh that takes 100 s is waited for and saved', async () => {
  const { store, profile } = await loggedIn(0);
  fakeClock();
  const held = heldTransport();
  const key = store.getKey(profile, held.request);
  await vi.waitUntil(() => held.answer, 5000);
  await vi.advanceTimersByTimeAsync(100_000);
  held.answer();
  expect(await key).toBe('slow');
  expect(readFileSync(store.path, 'utf8')).toContain('"next"');
});

test('a login server that never answers is given up on', async () => {
  const { store, profile } = await loggedIn(0);
  fakeClock();
  const held = heldTransport();
  const key = store.getKey(profile, held.request).catch((error) => error);
  await vi.waitUntil(() => held.answer, 5000);
  await vi.advanceTimersByTimeAsync(121_000);
  expect(await key).toMatchObject({ kind: 'timeout' });
});

test('while one call waits for a slow refresh, the others use the token that still works', async () => {
  const { store, profile } = await loggedIn(3600, {}, 100);
  fakeClock();
  const held = heldTransport();
  const key = store.getKey(profile, held.request);
  await vi.waitUntil(() => held.answer, 5000);
  expect(await store.getKey(profile, request)).toBe('access-1');
  held.answer();
  expect(await key).toBe('slow');
});

test('tokens that could not be saved are used, and saved once the store can be written', async () => {
  const { server, store, profile } = await loggedIn(0);
  const text = readFileSync(store.path, 'utf8');
  const breakStore = (...args) => {
    writeFileSync(store.path, '{');
    return fetch(...args);
  };
  expect(await store.getKey(profile, { env: {}, fetch: breakStore })).toBe('access-2');
  writeFileSync(store.path, text);
  expect(await store.getKey(profile, request)).toBe('access-2');
  expect(readFileSync(store.path, 'utf8')).toContain('refresh-2');
  expect(server.seen).toHaveLength(1);
});

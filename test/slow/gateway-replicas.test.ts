import { createClient } from '@hermes/provider-client';
import { redisStore } from '@hermes/provider-redis';
import { expect, onTestFinished, test } from 'vitest';
import { serverFor, user } from '../../packages/cli/test/cli.js';
import { serveAs, startValkey, until } from './support/gateway.js';

const USAGE = { inputTokens: 20, outputTokens: 80 };
const KEYS = {
  rate: { requests_per_minute: 100 },
  outage: { requests_per_minute: 10 },
  tokens: { tokens_per_day: 5000 },
  dollars: { usd_per_day: 3 },
  later: { tokens_per_day: 1000 },
  free: {},
};

async function startReplicas(t, script = { text: 'Hi', usage: USAGE, delayMs: 100 }) {
  const [upstream, valkey] = await Promise.all([serverFor(t, script), startValkey()]);
  const keys = Object.fromEntries(Object.entries(KEYS).map(([token, limits]) => [token, { token, ...limits }]));
  const operator = user({
    'home/config.yaml': `providers: { up: { base_url: "${upstream.url}" } }`,
    'gateway.yaml': JSON.stringify({ keys, store: valkey.url, prices: { 'up:m': { input: 1000, output: 1000 } } }),
  });
  const replicas = await Promise.all([1, 2, 3].map(() => serveAs(operator)));

  /** How many of `calls` at once, spread over the replicas, got each status. */
  async function burst(token, calls) {
    const counts = {};
    const made = Array.from({ length: calls }, (_, i) => replicas[i % 3].chat(token, { max_tokens: 80 }));
    for (const status of await Promise.all(made)) counts[status] = (counts[status] ?? 0) + 1;
    return counts;
  }
  /** How many calls in a row get through. */
  async function drain(token) {
    let admitted = 0;
    while ((await replicas[admitted % 3].chat(token, { max_tokens: 80 })) === 200) admitted++;
    return admitted;
  }
  const storeIs = (store) =>
    until(async () => {
      for (const { health } of replicas) expect(await health()).toMatchObject({ store });
    });
  return { upstream, valkey, operator, replicas, burst, drain, storeIs };
}

test('three replicas under 1,000 concurrent calls admit no more than each limit', async (t) => {
  const { upstream, burst, drain } = await startReplicas(t);
  expect(await burst('rate', 1000)).toEqual({ 200: 100, 429: 900 });
  for (const [key, calls] of Object.entries({ tokens: 50, dollars: 30 })) {
    const counts = await burst(key, 1000);
    expect(counts[200] + counts[429]).toBe(1000);
    // Reservations are generous, so a burst may leave some of the budget. Nothing of it is lost.
    expect(counts[200] + (await drain(key))).toBe(calls);
  }
  expect(upstream.requests).toHaveLength(180);
});

test('replicas go on while Valkey is dead, and give it back their counts when it restarts empty', async (t) => {
  const { valkey, operator, burst, drain, storeIs } = await startReplicas(t);
  expect(await burst('rate', 60)).toEqual({ 200: 60 });
  expect(await burst('later', 6)).toEqual({ 200: 6 });

  const during = burst('free', 300);
  await valkey.kill();
  expect(await during).toEqual({ 200: 300 });
  await storeIs('down');
  expect(await burst('outage', 90)).toEqual({ 200: 30, 429: 60 });
  expect(await burst('later', 3)).toEqual({ 503: 3 });

  await valkey.start();
  await storeIs('up');
  expect(await burst('rate', 100)).toEqual({ 200: 40, 429: 60 });
  expect(await drain('later')).toBe(4);
  expect(await (await serveAs(operator)).chat('later')).toBe(429);
});

test('a Valkey that stops answering counts as down', async (t) => {
  const { valkey, burst, storeIs } = await startReplicas(t);
  await storeIs('up');
  valkey.child.kill('SIGSTOP');
  expect(await Promise.all([burst('rate', 3), burst('tokens', 3)])).toEqual([{ 200: 3 }, { 503: 3 }]);
  await storeIs('down');
  valkey.child.kill('SIGCONT');
  await storeIs('up');
  expect(await burst('tokens', 3)).toEqual({ 200: 3 });
});

test('a store names a wrong password without showing it', async () => {
  const { url } = await startValkey('--requirepass', 'p@ss');
  const stores = ['p%40ss', 'wrong'].map((password) => redisStore(url.replace('//', `//:${password}@`)));
  onTestFinished(() => Promise.all(stores.map((store) => store.close())));
  expect(await Promise.all(stores.map((store) => store.fault()))).toEqual([undefined, 'WRONGPASS']);
});

test('plain clients share the cooldowns of keys and targets, and go on without the store', async (t) => {
  const intercept = ({ headers, body }) =>
    (headers.authorization === 'Bearer revoked-key' && { status: 401 }) || (body.model === 'down' && { status: 503 });
  const [upstream, valkey] = await Promise.all([serverFor(t, 'Hi', { intercept }), startValkey()]);
  const target = (model) => ({ model: `up:${model}`, baseUrl: upstream.url, apiKey: ['revoked-key', 'good-key'] });
  async function requestsOfNewClient() {
    const store = redisStore(valkey.url);
    await store.fault();
    const aliases = { m: { targets: [target('down')], fallbacks: [target('up')] } };
    const before = upstream.requests.length;
    await createClient({ store, aliases, maxRetries: 0 }).chat({
      model: 'm',
      messages: [{ role: 'user', content: 'Hi' }],
    });
    await store.close();
    return upstream.requests.length - before;
  }
  const first = await requestsOfNewClient();
  expect(first).toBeGreaterThan(2);
  expect(await requestsOfNewClient()).toBe(1);
  await valkey.kill();
  expect(await requestsOfNewClient()).toBe(first);
});

import { once } from 'node:events';
import { createServer } from 'node:net';
import { createClient } from '@hermes/provider-client';
import { startServer } from '@hermes/provider-testkit';
import { expect, test, vi } from 'vitest';
import { runChild } from '../support/fault-child.js';
import { REQUEST, TEXT } from '../support/faults.js';

test.concurrent.for(['a host', 'a proxy'])(
  '%s that accepts TCP and says nothing leads to the fallback',
  async (who, { onTestFinished }) => {
    const silent = createServer((socket) => socket.on('error', () => {}).resume()).listen(0, '127.0.0.1');
    await once(silent, 'listening');
    const backup = await startServer(TEXT);
    onTestFinished(() => backup.close().then(() => void silent.close()));
    const address = `127.0.0.1:${silent.address().port}`;
    const route =
      who === 'a host'
        ? { baseUrl: `https://${address}` }
        : { baseUrl: 'https://llm.invalid', env: { HTTPS_PROXY: `http://${address}` } };
    const client = createClient({
      provider: 'acme',
      ...route,
      maxRetries: 0,
      fallbacks: [{ model: 'spare:m', baseUrl: backup.url }],
    });
    const { text, attempts } = await client.chat(REQUEST);
    expect(text).toBe(TEXT);
    expect(attempts).toMatchObject([{ kind: 'timeout', message: expect.stringContaining('within 10 s') }]);
  },
);

test.concurrent.for([
  ['unread', 500],
  ['unread', 50_000],
  ['abandon', 5000],
])('a stream that is %s, of %d deltas, lets the process exit', async ([style, deltas], { onTestFinished }) => {
  const server = await startServer({ text: Array(deltas).fill('word ') });
  onTestFinished(server.close);
  const call = { url: server.url, protocol: 'chat_completions', style, lingerMs: 20_000 };
  expect(await runChild('fault-call.mjs', JSON.stringify(call))).toMatchObject({ ok: true });
});

test.concurrent('after a burst, a few connections stay open for the next call, and the rest close', async ({
  onTestFinished,
}) => {
  const server = await startServer({ text: TEXT, delayMs: 200 });
  onTestFinished(server.close);
  const client = createClient({ provider: 'acme', baseUrl: server.url });
  await Promise.all(Array.from({ length: 50 }, () => client.chat(REQUEST)));
  await vi.waitFor(() => expect(server.openSockets).toBe(16), { timeout: 30_000 });
  await client.chat(REQUEST);
  expect(new Set(server.requests.map(({ connection }) => connection)).size).toBe(50);
});

import { createRequire } from 'node:module';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, vi } from 'vitest';
import { everywhere, failureOf, REQUEST, TEXT, watch } from './support/faults.js';

const { Agent } = createRequire(new URL('../packages/client/', import.meta.url))('undici');
const ONCE = { maxRetries: 0 };
const until = (condition: () => unknown) => vi.waitUntil(condition, { timeout: 10_000, interval: 10 });

describe('timers', () => {
  everywhere('timeoutMs ends a wait for headers, a body or an error body, and the error names it', async (rig) => {
    const stalls = [{ at: 'request' }, { at: 'middle' }, { status: 500 }] as const;
    await Promise.all(
      stalls.map(async (stall) => {
        const { server, client } = await rig.start({ text: TEXT, fault: 'stall', ...stall }, ONCE);
        const error = await failureOf(client.chat(REQUEST, { timeoutMs: 300, idleTimeoutMs: 60_000 }));
        expect(error).toMatchObject({ kind: 'timeout', message: expect.stringContaining('timeoutMs (300 ms)') });
        for (const { finished } of server.requests) expect(await finished).toBe(false);
      }),
    );
  });

  everywhere('timeoutMs ends a stream that drips for ever', async (rig) => {
    const { client } = await rig.start({ text: 'drip '.repeat(1000), intervalMs: 30 }, { ...ONCE, timeoutMs: 300 });
    const { error } = await watch(client.stream(REQUEST, { idleTimeoutMs: 60_000 }));
    expect(error?.message).toContain('timeoutMs (300 ms)');
  });

  everywhere('timeoutMs ends a wait for a key', async (rig) => {
    const { client } = await rig.start(TEXT, { ...ONCE, timeoutMs: 50, apiKey: () => new Promise(() => {}) });
    expect((await failureOf(client.chat(REQUEST))).kind).toBe('timeout');
  });

  everywhere('idleTimeoutMs ends a silent stream, closes its socket and is named', async (rig) => {
    const { server, client } = await rig.start({ text: TEXT, fault: 'stall' }, { idleTimeoutMs: 500 });
    const { text, error } = await watch(client.stream(REQUEST));
    expect(error).toMatchObject({ kind: 'timeout', message: expect.stringContaining('idleTimeoutMs (500 ms)') });
    expect(error?.partial?.text).toBe(text);
    expect(await server.requests[0].finished).toBe(false);
  });

  everywhere('idleTimeoutMs does not count the wait for a slow model to begin', async (rig) => {
    const { client } = await rig.start({ text: TEXT, delayMs: 1000 }, { ...ONCE, idleTimeoutMs: 800 });
    expect((await client.stream(REQUEST).result()).text).toBe(TEXT);
  });

  everywhere('a stall before output is retried', async (rig) => {
    const { client } = await rig.start([{ text: TEXT, fault: 'stall', at: 'start' }, TEXT], { idleTimeoutMs: 500 });
    expect(await watch(client.stream(REQUEST))).toMatchObject({ text: TEXT, error: undefined });
    expect(rig.retries[0]).toMatchObject({ kind: 'timeout' });
  });

  everywhere('a timer beyond what setTimeout can hold does not fire at once', async (rig) => {
    const { client } = await rig.start({ text: TEXT, delayMs: 20 }, { ...ONCE, timeoutMs: Infinity });
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
  });

  everywhere(
    "undici's own timers are turned off, and one inside a supplied fetch is named",
    async (rig) => {
      const dispatcher = new Agent({ headersTimeout: 1, bodyTimeout: 1 });
      if (rig.transport === 'undici') {
        const { client } = await rig.start({ text: TEXT, delayMs: 1600 }, { ...ONCE, dispatcher });
        expect((await client.chat(REQUEST)).text).toBe(TEXT);
      } else {
        const options = { ...ONCE, fetch: (url, init) => fetch(url, { ...init, dispatcher }) };
        const { client } = await rig.start({ fault: 'stall', at: 'request' }, options);
        const message = expect.stringMatching(/Headers Timeout.*fetch/);
        expect(await failureOf(client.chat(REQUEST))).toMatchObject({ kind: 'timeout', message });
      }
      await dispatcher.destroy();
    },
    ['chat_completions'],
  );

  everywhere('a model listing that stalls falls back under the same timer', async (rig) => {
    const server = await rig.serve(TEXT, { intercept: () => ({ fault: 'stall', at: 'request' }) });
    const list = await rig.connect(server, { ...ONCE, timeoutMs: 300 }).listModels();
    expect(list).toMatchObject({ source: 'fallback', error: { kind: 'timeout' } });
    for (const { finished } of server.requests) expect(await finished).toBe(false);
  });
});

describe('sockets', () => {
  everywhere("an abort closes the socket at any stage, and throws the signal's reason", async (rig) => {
    for (const at of ['request', 'start', 'middle'] as const) {
      const { server, client } = await rig.start({ text: TEXT, fault: 'stall', at });
      const controller = new AbortController();
      const reason = new Error('enough');
      const calls = [
        client.chat(REQUEST, { signal: controller.signal }).catch((error) => error),
        watch(client.stream(REQUEST, { signal: controller.signal })).then(({ error }) => error),
      ];
      await until(() => server.requests.length === 2);
      controller.abort(reason);
      for (const call of calls) expect(await call).toBe(reason);
      for (const { finished } of server.requests) expect(await finished).toBe(false);
      if (rig.transport === 'undici') await until(() => server.openSockets === 0);
    }
  });

  everywhere('a call whose signal is already aborted sends nothing', async (rig) => {
    const { server, client } = await rig.start(TEXT);
    await expect(client.chat(REQUEST, { signal: AbortSignal.abort('early') })).rejects.toBe('early');
    expect(server.openSockets).toBe(0);
  });

  everywhere('leaving the loop closes the socket', async (rig) => {
    for (const gzip of [false, true]) {
      const { server, client } = await rig.start({ text: TEXT, fault: 'stall', gzip });
      for await (const _ of client.stream(REQUEST)) break;
      expect(await server.requests[0].finished).toBe(false);
    }
  });

  everywhere('a slow consumer pauses the socket, and is not taken for a silent server', async (rig) => {
    const { server, client } = await rig.start({ text: ['x'.repeat(16_000)], fault: 'flood' }, { idleTimeoutMs: 600 });
    const events = client.stream(REQUEST)[Symbol.asyncIterator]();
    await events.next();
    const [request] = server.requests;
    let paused = 0;
    while (paused !== request.bytesSent) {
      paused = request.bytesSent;
      await sleep(700);
    }
    expect(paused).toBeLessThan(24 * 2 ** 20);
    while (request.bytesSent === paused) expect((await events.next()).done).toBe(false);
    await events.return?.();
    expect(await request.finished).toBe(false);
  });

  everywhere('calls in turn share a connection', async (rig) => {
    const { server, client } = await rig.start(TEXT);
    for (let call = 0; call < 6; call++) {
      await (call % 2 ? client.chat(REQUEST) : client.stream(REQUEST).result());
      await server.requests[call].finished;
    }
    expect(new Set(server.requests.map(({ connection }) => connection)).size).toBeLessThan(4);
  });

  everywhere('a stale keep-alive socket is retried', async (rig) => {
    const { client } = await rig.start({ text: TEXT, fault: 'stale' });
    for (let call = 0; call < 3; call++) expect((await client.chat(REQUEST)).text).toBe(TEXT);
  });

  everywhere(
    'an endless error body is cut short and keeps its status',
    async (rig) => {
      const { server, client } = await rig.start({ status: 500, fault: 'endless' }, ONCE);
      const error = await failureOf(client.chat(REQUEST));
      expect(error).toMatchObject({ kind: 'server', status: 500 });
      expect(error.message.length).toBeLessThan(5000);
      expect(await server.requests[0].finished).toBe(false);
    },
    ['chat_completions'],
  );
});

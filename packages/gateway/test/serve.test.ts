import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { createClient } from '@hermes/provider-client';
import { serveGateway } from '@hermes/provider-gateway';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accumulate, eventsOf, setUp } from './setup.js';

const GLOBALS = [Request, Response];

test('binds to 127.0.0.1, makes a new token each time, and leaves the globals alone', async () => {
  const [one, two] = await Promise.all([0, 1].map(() => setUp('Hi', {}, { token: undefined, host: '' })));
  expect(one.gateway.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/v1$/);
  expect(one.gateway.token).toMatch(/^[\w-]{32}$/);
  expect(one.gateway.token).not.toBe(two.gateway.token);
  expect([Request, Response]).toEqual(GLOBALS);
});

test('takes its token from HERMES_GATEWAY_TOKEN', async () => {
  vi.stubEnv('HERMES_GATEWAY_TOKEN', 'from-env\r\n');
  onTestFinished(() => void vi.unstubAllEnvs());
  const { chat } = await setUp('Hi', {}, { token: undefined });
  expect((await chat({}, { headers: { authorization: 'Bearer from-env' } })).status).toBe(200);
});

test('says what to do when the port is taken', async () => {
  const port = Number(new URL((await setUp()).gateway.url).port);
  await expect(serveGateway({ client: createClient(), port })).rejects.toThrow(/EADDRINUSE.*another port/);
});

test.each([
  [false, 'request'],
  [true, 'request'],
  [true, 'middle'],
])('a caller who hangs up cancels the upstream call (stream: %s, at: %s)', async (stream, at) => {
  const { chat, upstream } = await setUp({ text: 'one two three four', fault: 'stall', at });
  const caller = new AbortController();
  const response = chat({ stream }, { signal: caller.signal }).catch(() => undefined);
  await (at === 'middle' ? response : vi.waitFor(() => expect(upstream.requests).toHaveLength(1), 10_000));
  caller.abort();
  expect(await upstream.requests[0].finished).toBe(false);
});

test('a caller who stops reading stops the upstream', async () => {
  const { chat, upstream } = await setUp({ text: ['x'.repeat(2000)], fault: 'flood' });
  const response = await chat({ stream: true });
  const [request] = upstream.requests;
  for (let before = -1; before !== request.bytesSent; await sleep(300)) before = request.bytesSent;
  expect(await Promise.race([request.finished, 'open'])).toBe('open');
  await response.body.cancel();
  expect(await request.finished).toBe(false);
});

test('closing lets an open stream finish, refuses new callers, and does not wait for a silent one', async () => {
  const { chat, gateway } = await setUp({ text: 'one two three four', intervalMs: 30 });
  const silent = connect(Number(new URL(gateway.url).port), '127.0.0.1');
  await once(silent, 'connect');
  const response = await chat({ stream: true });
  const closed = gateway.close();
  await expect(chat()).rejects.toThrow('fetch failed');
  const events = await eventsOf(response);
  expect([accumulate(events).content, events.at(-1)]).toEqual(['one two three four', '[DONE]']);
  await closed;
});

test('closing does not wait for a caller who has stopped reading', async () => {
  const { chat, gateway, upstream } = await setUp({ text: ['x'.repeat(2000)], fault: 'flood' });
  const response = await chat({ stream: true });
  await gateway.close();
  expect(await upstream.requests[0].finished).toBe(false);
  await expect(response.text()).rejects.toThrow();
});

test('closing cuts a stream that outlasts the deadline, and still logs it', async () => {
  const log = vi.fn();
  const { chat, gateway } = await setUp({ text: 'one two', fault: 'stall' }, {}, { drain_seconds: 0.05, log });
  const response = await chat({ stream: true });
  await gateway.close();
  await expect(response.text()).rejects.toThrow();
  expect(log).toHaveBeenCalledOnce();
});

test.each(['request', 'middle'])('a silence at the %s is filled with keep-alives', async (at) => {
  const { chat } = await setUp({ text: 'one two', fault: 'stall', at }, {}, { keep_alive_seconds: 0.02 });
  let text = '';
  for await (const piece of (await chat({ stream: true })).body.pipeThrough(new TextDecoderStream())) {
    text += piece;
    if (text.split(': keep-alive\n\n').length > 2) break;
  }
  expect(text).toMatch(/(: keep-alive\n\n.*){2}/s);
});

test.each([true, false])('large bodies take turns in memory, and small ones pass (length: %s)', async (declared) => {
  const limits = { maxBodyBytes: 300_000, maxTotalBodyBytes: 300_000 };
  const { send, chat, upstream } = await setUp([{ fault: 'stall', at: 'request' }, 'Hi'], {}, limits);
  const text = JSON.stringify({ model: 'chat:m', messages: [{ role: 'user', content: 'x'.repeat(200_000) }] });
  const large = (signal?) =>
    send('/chat/completions', {
      method: 'POST',
      body: declared ? text : new Blob([text]).stream(),
      duplex: 'half',
      signal,
    }).catch(() => undefined);
  const [first, impatient] = [new AbortController(), new AbortController()];
  large(first.signal);
  await vi.waitFor(() => expect(upstream.requests).toHaveLength(1), 10_000);
  large(impatient.signal);
  const waiting = [large(), large()];
  expect((await chat()).status).toBe(200);
  await sleep(50);
  expect(upstream.requests).toHaveLength(2);
  impatient.abort();
  first.abort();
  expect((await Promise.all(waiting)).map(({ status }) => status)).toEqual([200, 200]);
});

test('closing lets a caller read a large reply that has already been written', async () => {
  const text = 'x'.repeat(12_000_000);
  const { chat, gateway } = await setUp({ text: [text] });
  const response = await chat();
  const closed = gateway.close();
  expect((await response.json()).choices[0].message.content.length).toBe(text.length);
  await closed;
});

import { createClient } from '@hermes/provider-client';
import { createGateway } from '@hermes/provider-gateway/handler';
import { startServer } from '@hermes/provider-testkit';
import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { accumulate, as, eventsOf, HI } from './setup.js';

/** The web-standard handler, mounted in an app that has a route of its own. */
async function mount(script, options = {}) {
  const upstream = await startServer(script);
  onTestFinished(upstream.close);
  const client = createClient({ provider: 'any', baseUrl: upstream.url });
  const keys = { team: { token: 'team-token', requests_per_minute: 2, tokens_per_day: 100_000 } };
  const app = new Hono()
    .route('/llm', createGateway({ client, keys, models: { fast: 'm' }, ...options }))
    .get('/llm/mine', (context) => context.text('Mine'));
  const post = (body) => app.request('/llm/v1/chat/completions', { method: 'POST', body, ...as('team-token') });
  const chat = (fields = {}) => post(JSON.stringify({ model: 'fast', messages: HI, ...fields }));
  return { app, upstream, post, chat };
}

test('mounted in an app, it streams, applies limits and leaves other routes alone', async () => {
  const { app, chat } = await mount({ text: 'one two' });
  expect(accumulate(await eventsOf(await chat({ stream: true }))).content).toBe('one two');
  expect([(await chat()).status, (await chat()).status]).toEqual([200, 429]);
  expect(await (await app.request('/llm/mine')).text()).toBe('Mine');
  expect((await app.request('/llm/health')).status).toBe(200);
});

test('a caller who cancels a stream ends the upstream call, and is charged', async () => {
  const log = vi.fn();
  const { chat, upstream } = await mount({ text: 'one two three four', fault: 'stall' }, { log });
  await (await chat({ stream: true })).body.cancel();
  expect(await upstream.requests[0].finished).toBe(false);
  await vi.waitFor(() => expect(log).toHaveBeenCalled());
  expect(log.mock.calls[0][0]).toMatchObject({ status: 499, answered_by: 'any:m', estimated: true });
});

test('a body over the limit gets 413, and frees its room', async () => {
  const { post, chat } = await mount('Hi', { maxBodyBytes: 100_000, maxTotalBodyBytes: 100_000 });
  expect([(await post('x'.repeat(100_001))).status, (await chat()).status]).toEqual([413, 200]);
});

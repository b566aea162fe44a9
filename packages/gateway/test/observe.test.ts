import { expect, test } from 'vitest';
import { as, KEY, setUp, TOKEN } from './setup.js';

const keys = { 'team "a"': { token: 'team-token' } };
const prices = { 'chat:m': { input: 2, output: 8 } };

test('logs each request once, with no prompt, reply or token', async () => {
  const entries = [];
  const script = ['private reply', 'private reply', { status: 400, error: 'Bad: private prompt' }];
  const { chat, gateway } = await setUp(script, {}, { keys, prices, log: (entry) => entries.push(entry) });
  const messages = [{ role: 'user', content: 'private prompt' }];
  const first = await chat({ messages }, as('team-token'));
  await (await chat({ messages, stream: true })).text();
  await chat({ messages });
  await chat({ messages }, as('wrong-token'));
  await gateway.close();

  const answered = { model: 'chat:m', answered_by: 'chat:m', status: 200, attempts: 1, cost_usd: 0.00006 };
  expect(entries).toMatchObject([
    { ...answered, id: first.headers.get('x-request-id'), key: 'team "a"', input_tokens: 10, output_tokens: 5 },
    { ...answered, key: 'operator', first_event_ms: expect.any(Number), duration_ms: expect.any(Number) },
    { status: 400, error: 'bad_request', attempts: 1, cost_usd: undefined },
    { status: 401, key: undefined, attempts: 0 },
  ]);
  expect(JSON.stringify(entries)).not.toMatch(new RegExp(`private|-token|${KEY}`));
});

test("/health needs no token, and /metrics needs the operator's", async () => {
  const { gateway } = await setUp('Hi', {}, { keys });
  const get = (path, init?) => fetch(new URL(path, gateway.url), init);
  expect(await (await get('/health')).json()).toEqual({ status: 'ok', store: 'memory' });
  const responses = await Promise.all([{}, as('team-token'), as(TOKEN)].map((init) => get('/metrics', init)));
  expect(responses.map(({ status }) => status)).toEqual([401, 403, 200]);
});

test('metrics count requests, tokens and cost, and names that callers make up add no series', async () => {
  const intercept = ({ body }) => (body.model === 'm' ? undefined : { status: 404 });
  const { chat, send, gateway } = await setUp('Hi', {}, { keys, prices }, { intercept });
  const metrics = async () => (await fetch(new URL('/metrics', gateway.url), as(TOKEN))).text();
  const invent = (n) => Promise.all([chat({ model: `chat:x${n}` }), chat({ model: `x${n}:m` }), send(`/x${n}`)]);
  await chat({}, as('team-token'));
  await invent(1);
  const before = await metrics();
  const team = 'key="team \\"a\\""';
  expect(before).toContain(`hermes_gateway_requests_total{${team},route="chat_completions",status="200"} 1\n`);
  expect(before).toContain(`hermes_gateway_tokens_total{${team},model="chat:m",direction="input"} 10\n`);
  expect(before).toContain(`hermes_gateway_cost_usd_total{${team},model="chat:m"} 0.00006\n`);
  expect(before).toContain('hermes_gateway_request_duration_seconds_bucket{route="chat_completions",le="+Inf"} 3\n');
  await invent(2);
  expect((await metrics()).split('\n')).toHaveLength(before.split('\n').length);
});

test('only a configured origin may call from a page', async () => {
  const [closed, open] = await Promise.all([setUp(), setUp('Hi', {}, { cors: ['https://App.example/'] })]);
  const allowed = async ({ send }, origin, method) =>
    (await send('/chat/completions', { method, headers: { origin } })).headers.get('access-control-allow-origin');
  for (const method of ['OPTIONS', 'POST']) {
    expect(await allowed(closed, 'https://app.example', method)).toBe(null);
    expect(await allowed(open, 'https://other.example', method)).toBe(null);
    expect(await allowed(open, 'https://app.example', method)).toBe('https://app.example');
  }
  expect((await open.send('/chat/completions', { method: 'OPTIONS', headers: {} })).status).toBe(204);
});

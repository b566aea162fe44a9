import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { gzipSync } from 'node:zlib';
import { createClient } from '@hermes/provider-client';
import { expect, onTestFinished, test } from 'vitest';
import { user } from '../../../test/support/messages.js';

const hi = { model: 'm', messages: [user('Hi')] };
const provider = { name: 'acme', baseUrl: 'http://127.0.0.1:1' };
const answer = (content = 'ok') => Response.json({ choices: [{ message: { content }, finish_reason: 'stop' }] });
const refusal = (status, message, headers = {}) => Response.json({ error: { message } }, { status, headers });
const delta = (content) => `data: ${JSON.stringify({ choices: [{ delta: { content } }] })}\n\n`;
const clientOf = (fetch, options = {}) => createClient({ provider, env: {}, maxRetries: 0, fetch, ...options });
const failureOf = (fetch, options = {}) =>
  clientOf(fetch, options)
    .chat(hi)
    .catch((error) => error);

test.each([
  [400, { message: 'No.', innererror: { code: 'ResponsibleAIPolicyViolation' } }, 'content_filter'],
  [500, { message: 'output new_sensitive (1027)' }, 'content_filter'],
  [429, { message: 'Your prepayment credits are depleted.', status: 'RESOURCE_EXHAUSTED' }, 'billing'],
  [402, { message: 'You can only afford 12. Raise the key limit and try again.' }, 'billing'],
  [400, { message: 'You have reached your specified API usage limits.' }, 'billing'],
  [402, { message: 'Try again later: quota exceeded' }, 'rate_limit'],
  [429, { message: 'Service tier capacity exceeded for this model.' }, 'overloaded'],
  [400, { message: 'Input tokens exceed the configured limit of 272000 tokens.' }, 'context_overflow'],
  [404, { message: 'The API deployment for this resource does not exist.' }, 'model_not_found'],
  [404, { message: 'No endpoints found matching your data policy' }, 'bad_request'],
  [200, { message: 'No.', code: 'invalid_upstream_response', type: 'server_error' }, 'server'],
  [200, { message: 'No.', type: 'BadRequestError' }, 'bad_request'],
  [200, { message: 'Request timed out' }, 'timeout'],
])('%i %j is %s', async (status, error, kind) => {
  expect((await failureOf(async () => Response.json({ error }, { status }))).kind).toBe(kind);
});

test('the words of a page under a 200 do not choose its kind', async () => {
  const error = await failureOf(async () => new Response('<p>Sign in. Payment required.</p>'));
  expect(error).toMatchObject({ kind: 'invalid_response', message: 'Sign in. Payment required.' });
});

test.each(['Infinity', 'in 5'])('Retry-After: %s names no wait', async (value) => {
  expect((await failureOf(async () => refusal(429, 'No.', { 'retry-after': value }))).retryAfterMs).toBeUndefined();
});

test('a blank key is skipped, and a throttled one is waited for when the next is dead', async () => {
  const replies = [refusal(429, 'Slow', { 'retry-after-ms': '5' }), refusal(401, 'Revoked'), answer()];
  const sent = [];
  const fetch = async (_, { headers }) => replies[sent.push(headers.authorization.slice(7)) - 1];
  await clientOf(fetch, { apiKey: ['', 'key-a', 'key-b'], maxRetries: 1 }).chat(hi);
  expect(sent).toEqual(['key-a', 'key-b', 'key-a']);
});

test('the next key is used even when the first one has rested by then', async () => {
  const replies = [refusal(429, 'Slow', { 'retry-after-ms': '1' }), answer()];
  const sent = [];
  const fetch = async (_, { headers }) => replies[sent.push(headers.authorization.slice(7)) - 1];
  const onEvent = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 5);
  await clientOf(fetch, { apiKey: ['key-a', 'key-b'], onEvent }).chat(hi);
  expect(sent).toEqual(['key-a', 'key-b']);
});

test('a key function that throws is an auth error, which a fallback covers', async () => {
  const apiKey = () => Promise.reject(new Error('vault down'));
  const fetch = async () => answer();
  expect(await failureOf(fetch, { apiKey })).toMatchObject({
    kind: 'auth',
    message: expect.stringContaining('vault down'),
  });
  expect((await clientOf(fetch, { apiKey, fallbacks: [{ provider, model: 'b' }] }).chat(hi)).model).toBe('b');
});

test("a fallback's small context does not fail a call that the chosen model can take", async () => {
  const replies = [refusal(500, 'Down'), answer(), refusal(400, 'prompt is too long'), answer()];
  const client = clientOf(async () => replies.shift(), { fallbacks: [{ provider, model: 'small' }] });
  expect([(await client.chat(hi)).model, (await client.chat(hi)).model]).toEqual(['small', 'm']);
});

test('an echo of a header of any name, or of a key with escaped slashes, is masked', async () => {
  const echo = async (_, { headers }) => refusal(400, JSON.stringify(headers).replaceAll('/', '\\/'));
  const error = await failureOf(echo, { apiKey: 'sk-a/hidden', headers: { 'x-tenant': 'also-hidden' } });
  expect(error.message).toContain('x-tenant');
  expect(inspect(error, { showHidden: true })).not.toContain('hidden');
});

test('a fetch that gives no status fails instead of hanging', async () => {
  expect((await failureOf(async () => Response.error())).kind).toBe('network');
});

test('a dispatcher or proxy that cannot work is a config error', async () => {
  expect(() => createClient({ dispatcher: {} })).toThrow(/undici dispatcher/);
  const options = { baseUrl: 'https://llm.invalid', env: { HTTPS_PROXY: 'ftp://127.0.0.1:1' } };
  expect((await failureOf(undefined, options)).kind).toBe('config');
});

test('a few large unread events pause the response', async () => {
  let pulled = 0;
  const chunk = new TextEncoder().encode(delta('a'.repeat(100_000)));
  const body = new ReadableStream({
    pull: (controller) => {
      pulled++;
      controller.enqueue(chunk);
    },
  });
  for await (const _ of clientOf(async () => new Response(body)).stream(hi)) {
    await new Promise(setImmediate);
    break;
  }
  expect(pulled).toBeLessThan(10);
});

test('a whole compressed reply stands when its connection then breaks', async () => {
  const body = gzipSync(`${delta('a').repeat(5000)}data: [DONE]\n\n`);
  const server = createServer((request, response) => {
    request.resume().on('end', () => {
      response.writeHead(200, { 'content-encoding': 'gzip' }).write(body, () => request.socket.end());
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const client = clientOf(undefined, { baseUrl: `http://127.0.0.1:${server.address().port}` });
  expect((await client.stream(hi).result()).text).toHaveLength(5000);
});

test('a forced tool that was cut off before its first byte gives no object', async () => {
  const message = { tool_calls: [{ id: 'a', function: { name: 'response', arguments: '' } }] };
  const fetch = async () => Response.json({ choices: [{ message, finish_reason: 'interrupted' }] });
  const client = clientOf(fetch, { provider: { ...provider, structuredOutput: 'tool' } });
  await expect(client.object({ ...hi, schema: { type: 'object' } })).rejects.toMatchObject({ text: '' });
});

test('a batch of embeddings is halved until the host takes it', async () => {
  const fetch = async (_, { body }) => {
    const { input } = JSON.parse(body);
    if (input.length > 10) return refusal(400, 'batch size is invalid, it should not be larger than 10.');
    return Response.json({ data: input.map((text, index) => ({ index, embedding: [Number(text)] })) });
  };
  const input = Array.from({ length: 100 }, (_, i) => `${i}`);
  expect((await clientOf(fetch).embed({ model: 'm', input })).embeddings.flat()).toEqual(input.map(Number));
});

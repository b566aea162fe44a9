import bedrockOptions from '@hermes/provider-bedrock/conformance';
import { type ReplyOptions, startServer } from '@hermes/provider-testkit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runChild } from '../support/fault-child.js';
import { PROTOCOLS, TEXT } from '../support/faults.js';

const MIB = 2 ** 20;
const DELTA = 'data: {"id":"1","choices":[{"index":0,"delta":{"content":"a few words of the answer"}}]}\n\n';
const WIDE = '你'.repeat(4000);

describe.each(['undici', 'fetch'])('through %s', (transport) => {
  /** One call in a process of its own. It rejects if that runs out of memory, or lingers after the call. */
  async function call(reply: ReplyOptions, style: string, protocol = 'chat_completions', options = {}) {
    const server = await startServer([], { ...bedrockOptions, intercept: () => reply });
    onTestFinished(server.close);
    const outcome = await runChild(
      'fault-call.mjs',
      JSON.stringify({ url: server.url, protocol, transport, style, options }),
    );
    return { ...outcome, requests: server.requests };
  }

  async function expectRefused(reply: ReplyOptions, style: string, protocol?: string) {
    const { kind, message, requests } = await call(reply, style, protocol);
    expect({ kind, message }).toEqual({ kind: 'invalid_response', message: expect.stringContaining('limit') });
    expect(requests[0].bytesSent).toBeLessThan((reply.gzip ? 2048 : 300) * MIB);
    if (style !== 'list') expect(requests).toHaveLength(1);
  }

  describe.each(PROTOCOLS)('a flood in %s is refused under a 256 MB heap', (protocol) => {
    test.each([
      ['endless text', { text: [WIDE], fault: 'flood' }, 'result'],
      ['endless reasoning', { reasoning: [WIDE], fault: 'flood' }, 'loop'],
      ['endless calls', { toolCalls: [{ name: 'ls', arguments: { path: WIDE } }], fault: 'flood' }, 'result'],
    ] as const)('%s', (_, reply, style) => expectRefused(reply, style, protocol));
  });

  test.each([
    ['one endless event', { fault: 'endless' }, 'loop'],
    ['one endless body', { fault: 'endless' }, 'chat'],
    ['one endless model list', { fault: 'endless' }, 'list'],
    ['an endless gzipped event', { fault: 'endless', gzip: true }, 'loop'],
    ['an endless gzipped body', { fault: 'endless', gzip: true }, 'chat'],
    ['tiny deltas that nobody reads', { text: [...'abcdefghijklmnop'], fault: 'flood' }, 'result'],
    ['an event of endless short lines', { chunks: ['data: x\n'], fault: 'flood' }, 'loop'],
    ['short deltas among long comments', { chunks: [DELTA, `: ${'x'.repeat(30_000)}你\n\n`], fault: 'flood' }, 'loop'],
    ['endless comments', { chunks: [`: ${'ping '.repeat(200)}\n\n`], fault: 'flood' }, 'loop'],
    ['endless white space', { body: ' ', fault: 'flood' }, 'chat'],
  ] as const)('%s is refused under a 256 MB heap', (_, reply, style) => expectRefused(reply, style));

  test('an endless error body is cut short', async () => {
    const { kind, requests } = await call({ status: 400, fault: 'endless' }, 'chat');
    expect(kind).toBe('bad_request');
    expect(requests[0].bytesSent).toBeLessThan(32 * MIB);
  });

  test('a reply with one 20 MiB event is within the limits', async () => {
    expect(await call({ text: ['x'.repeat(20 * MIB)] }, 'result')).toMatchObject({ ok: true });
  });

  test.each([
    ['an answer', { text: TEXT }, 'chat', { ok: true }],
    ['a stream', { text: TEXT, gzip: true }, 'loop', { ok: true }],
    ['a stream that the server keeps open', { text: TEXT, fault: 'stall', at: 99 }, 'loop', { ok: true }],
    ['a stream that was left', { text: TEXT, fault: 'stall' }, 'leave', { ok: true }],
    ['an abort', { fault: 'stall', at: 'request' }, 'abort', { kind: 'TimeoutError' }],
    ['an abort during backoff', { status: 429, headers: { 'retry-after': '50' } }, 'abort', { kind: 'TimeoutError' }],
    ['a timeout', { text: TEXT, fault: 'stall' }, 'loop', { kind: 'timeout' }],
    ['an error', { status: 401 }, 'chat', { kind: 'auth' }],
  ] as const)('the process exits by itself after %s', async (_, reply, style, expected) => {
    expect(await call(reply, style, undefined, { idleTimeoutMs: 1000 })).toMatchObject({ ...expected, stderr: '' });
  });
});

import { describe, expect } from 'vitest';
import { everywhere, failureOf, PROTOCOLS, REQUEST, TEXT, watch } from './support/faults.js';

const ONCE = { maxRetries: 0 };
const SOME_TEXT = /^one( two( three)?)?$/;
const WRITE = { name: 'write', arguments: { path: 'a.txt', body: 'hello' } };
const FULL = { text: '你好 🙂 wörld', reasoning: 'Let me think', toolCalls: [WRITE] };
const FULL_RESULT = { ...FULL, finishReason: 'tool_calls', usage: { inputTokens: 10, outputTokens: 5 } };
/** Gemini sends each call whole. */
const STREAMS_ARGUMENTS = PROTOCOLS.filter((protocol) => protocol !== 'gemini');

describe('a broken reply is never a success', () => {
  everywhere('a stream that ends early is an error that carries the partial result', async (rig) => {
    for (const at of ['middle', 'end'] as const) {
      const { server, client } = await rig.start({ text: TEXT, fault: 'truncate', at });
      const { text, types, error } = await watch(client.stream(REQUEST));
      expect(text).toMatch(at === 'end' ? TEXT : SOME_TEXT);
      expect(error).toMatchObject({ kind: 'network', partial: { text } });
      expect(types).not.toContain('finish');
      expect(server.requests).toHaveLength(1);
    }
  });

  everywhere('a stream cut after any event gives an error or the whole answer', async (rig) => {
    let at = 0;
    const { client } = await rig.start(() => ({ ...FULL, fault: 'truncate', at }), ONCE);
    let errors = 0;
    for (; at < 28; at++) {
      const outcome = await client
        .stream(REQUEST)
        .result()
        .catch((error) => error);
      if (outcome instanceof Error) errors++;
      else expect(outcome).toMatchObject({ ...FULL, finishReason: 'tool_calls' });
    }
    expect(errors).toBeGreaterThan(7);
    expect(errors).toBeLessThan(28);
  });

  everywhere('a corrupt event is an error, and nothing after it is delivered', async (rig) => {
    const { server, client } = await rig.start({ text: TEXT, fault: 'corrupt' });
    const { text, error } = await watch(client.stream(REQUEST));
    expect(error).toMatchObject({ kind: 'invalid_response', partial: { text } });
    expect(text).toMatch(SOME_TEXT);
    expect(server.requests).toHaveLength(1);
  });

  everywhere('a reset after output is not retried', async (rig) => {
    const { server, client } = await rig.start([{ text: TEXT, fault: 'reset' }, TEXT]);
    const { text, error } = await watch(client.stream(REQUEST));
    expect(text).toMatch(SOME_TEXT);
    expect(error).toMatchObject({ kind: 'network', partial: { text } });
    expect(server.requests).toHaveLength(1);
  });

  everywhere('a body that is cut, damaged, reset or empty is an error', async (rig) => {
    const cases = [
      [{ text: TEXT, fault: 'truncate' }, 'invalid_response'],
      [{ text: TEXT, fault: 'corrupt' }, 'invalid_response'],
      [{ text: TEXT, fault: 'reset' }, 'network'],
      [{ text: TEXT, fault: 'reset', gzip: true }, 'network'],
      ...['', '{}', 'null', 'OK'].map((body) => [{ body }, 'invalid_response'] as const),
      [{ body: '[]' }, 'network'],
      [{ status: 204, body: '' }, 'invalid_response'],
    ] as const;
    for (const [reply, kind] of cases) {
      const { client } = await rig.start(reply, ONCE);
      expect(await failureOf(client.chat(REQUEST))).toMatchObject({ kind, retryable: true });
      await failureOf(client.stream(REQUEST).result());
    }
  });

  everywhere('an error inside a stream is retried before output, and not after', async (rig) => {
    const failure = { text: TEXT, fault: 'error', status: 503, error: 'Overloaded' } as const;
    const { server, client } = await rig.start([{ ...failure, at: 'start' }, failure, TEXT]);
    const { text, error } = await watch(client.stream(REQUEST));
    expect(text).toMatch(SOME_TEXT);
    expect(error).toMatchObject({ kind: 'overloaded', message: 'Overloaded', retryable: true, partial: { text } });
    expect(server.requests).toHaveLength(2);
  });

  everywhere("a 200 that holds an error object or HTML is an error in the server's words", async (rig) => {
    const error = 'The upstream is down for maintenance';
    for (const reply of [
      { status: 200, error },
      { fault: 'html', error },
      { fault: 'html', error, status: 502 },
    ] as const) {
      const { client } = await rig.start(reply, ONCE);
      for (const call of [() => client.chat(REQUEST), () => client.stream(REQUEST).result()]) {
        const { message } = await failureOf(call());
        expect(message).toContain(error);
        expect(message).not.toContain('<h1>');
      }
    }
  });
});

describe('a tool call that was cut off', () => {
  everywhere(
    'is never delivered from a stream that breaks',
    async (rig) => {
      for (const fault of ['truncate', 'reset'] as const) {
        const { client } = await rig.start({ toolCalls: [WRITE], fault }, ONCE);
        const { types, error } = await watch(client.stream(REQUEST));
        expect(types).not.toContain('tool_call');
        expect(error?.retryable).toBe(true);
        expect(error?.partial?.toolCalls).toMatchObject([{ name: 'write', arguments: undefined }]);
      }
    },
    STREAMS_ARGUMENTS,
  );

  everywhere(
    'has no arguments at the token limit, even when cut before its first byte',
    async (rig) => {
      for (const cut of ['{"path":"a.txt","body":"he', '']) {
        const { client } = await rig.start({ toolCalls: [{ name: 'write', arguments: cut }], finishReason: 'length' });
        for (const result of [await client.stream(REQUEST).result(), await client.chat(REQUEST)]) {
          expect(result.finishReason).toBe('length');
          expect(result.toolCalls).toMatchObject([{ arguments: undefined, error: expect.any(String) }]);
        }
      }
    },
    STREAMS_ARGUMENTS,
  );
});

describe('an odd delivery gives the same answer', () => {
  const deliveries = {
    'JSON for a stream, and the reverse': { fault: 'wrong-format' },
    gzip: { gzip: true },
    'the wrong content type': { headers: { 'content-type': 'text/plain' } },
  } as const;
  for (const [name, delivery] of Object.entries(deliveries)) {
    everywhere(name, async (rig) => {
      const { client } = await rig.start({ ...FULL, ...delivery }, ONCE);
      expect(await client.chat(REQUEST)).toMatchObject(FULL_RESULT);
      const stream = client.stream(REQUEST);
      expect((await watch(stream)).text).toBe(FULL.text);
      expect(await stream.result()).toMatchObject(FULL_RESULT);
    });
  }

  everywhere('one byte at a time', async (rig) => {
    const { client } = await rig.start({ text: ['你好🙂'], chunkBytes: 1 }, ONCE);
    expect((await client.stream(REQUEST).result()).text).toBe('你好🙂');
  });

  everywhere('a gzipped error', async (rig) => {
    const { client } = await rig.start({ status: 400, error: 'No such field', gzip: true });
    expect(await failureOf(client.chat(REQUEST))).toMatchObject({ kind: 'bad_request', message: 'No such field' });
  });

  everywhere('a connection that breaks or stays open after the last event', async (rig) => {
    for (const fault of ['reset', 'stall'] as const) {
      const { server, client } = await rig.start({ ...FULL, fault, at: Infinity }, ONCE);
      expect(await client.stream(REQUEST, { idleTimeoutMs: 500 }).result()).toMatchObject(FULL_RESULT);
      expect(await server.requests[0].finished).toBe(false);
    }
  });
});

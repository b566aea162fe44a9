import { inspect } from 'node:util';
import { extendProvider } from '@hermes/provider-core';
import { describe, expect, vi } from 'vitest';
import { everywhere, failureOf, KEY, NOW, PROTOCOLS, REQUEST, TEXT, watch } from './support/faults.js';

const QUOTA = { message: 'You exceeded your current quota, please check your plan.', code: 'insufficient_quota' };
const TOO_LONG = 'prompt is too long: 210000 tokens > 200000 maximum';
const keyOf = ({ headers }) =>
  headers['x-api-key'] ?? headers['x-goog-api-key'] ?? headers.authorization?.replace('Bearer ', '');

describe('retries', () => {
  everywhere('a passing failure is retried, streamed or not', async (rig) => {
    for (const status of [408, 429, 500, 502, 503, 529]) {
      const failure = { status, headers: NOW };
      const { server, client } = await rig.start([failure, TEXT, failure, failure, TEXT]);
      expect((await client.chat(REQUEST)).text).toBe(TEXT);
      expect(await watch(client.stream(REQUEST))).toMatchObject({ text: TEXT, error: undefined });
      expect(server.requests).toHaveLength(5);
    }
  });

  everywhere('two retries back off from about half a second, and the error lists every attempt', async (rig) => {
    const { server, client } = await rig.start({
      status: 500,
      error: 'It broke',
      headers: { 'x-request-id': 'req-7' },
    });
    const error = await failureOf(client.chat(REQUEST));
    expect(error).toMatchObject({ kind: 'server', status: 500, retryable: true, requestId: 'req-7' });
    expect(error).toMatchObject({ message: 'It broke', provider: rig.profile.name, attempts: { length: 3 } });
    expect(server.requests).toHaveLength(3);
    expect(rig.retries.map(({ delayMs }, n) => Math.abs(delayMs / (500 * 2 ** n) - 1) <= 0.25)).toEqual([true, true]);
  });

  everywhere('maxRetries sets the number of retries', async (rig) => {
    for (const maxRetries of [0, 4]) {
      const { server, client } = await rig.start({ status: 503, headers: NOW }, { maxRetries });
      expect((await failureOf(client.chat(REQUEST))).kind).toBe('overloaded');
      expect(server.requests).toHaveLength(maxRetries + 1);
    }
  });

  everywhere('a reset before any output is retried', async (rig) => {
    await Promise.all(
      (['request', 'start'] as const).map(async (at) => {
        const { server, client } = await rig.start([{ text: 'lost', fault: 'reset', at }, TEXT]);
        expect(await watch(client.stream(REQUEST))).toMatchObject({ text: TEXT, error: undefined });
        expect(server.requests).toHaveLength(2);
      }),
    );
  });

  everywhere('a refused connection is a network error that names the host', async (rig) => {
    const { server, client } = await rig.start(TEXT, { maxRetries: 0 });
    await server.close();
    const error = await failureOf(client.chat(REQUEST));
    expect(error).toMatchObject({ kind: 'network', code: 'ECONNREFUSED', retryable: true });
    expect(error.message).toContain(new URL(server.url).host);
  });

  everywhere('Retry-After is honoured in seconds, in milliseconds and as a date', async (rig) => {
    const cases = [
      [{ 'retry-after': '0.02' }, 20],
      [{ 'retry-after-ms': '30', 'retry-after': '50' }, 30],
      [{ 'retry-after': new Date(0).toUTCString() }, 0],
    ] as const;
    for (const [headers, delayMs] of cases) {
      const { client } = await rig.start([{ status: 429, headers }, TEXT]);
      expect((await client.chat(REQUEST)).text).toBe(TEXT);
      expect(rig.retries.at(-1)).toMatchObject({ kind: 'rate_limit', delayMs });
    }
  });

  everywhere('a wait of over a minute fails at once and is exposed', async (rig) => {
    const inAnHour = new Date(Date.now() + 3_600_000).toUTCString();
    for (const headers of [{ 'retry-after': '3600' }, { 'retry-after-ms': '3600000' }, { 'retry-after': inAnHour }]) {
      const { server, client } = await rig.start({ status: 429, headers });
      const { kind, retryAfterMs } = await failureOf(client.chat(REQUEST));
      expect([kind, Math.round(Number(retryAfterMs) / 60_000)]).toEqual(['rate_limit', 60]);
      expect(server.requests).toHaveLength(1);
    }
  });

  everywhere('an abort ends the wait for a retry, with the reason of the signal', async (rig) => {
    const { server, client } = await rig.start({ status: 429, headers: { 'retry-after': '59' } });
    const controller = new AbortController();
    const outcome = client.chat(REQUEST, { signal: controller.signal }).catch((error) => error);
    await vi.waitUntil(() => rig.retries.length, 10_000);
    controller.abort('enough');
    expect(await outcome).toBe('enough');
    expect(server.requests).toHaveLength(1);
  });

  everywhere('what cannot succeed is tried once, also when it arrives inside a 200', async (rig) => {
    const cases = [
      ['billing', 429, QUOTA],
      ['context_overflow', 400, TOO_LONG],
      ['bad_request', 400, 'messages.0: unexpected field'],
    ] as const;
    for (const [kind, status, error] of cases) {
      const { server, client } = await rig.start([
        { status, error },
        { status, error, fault: 'error', at: 'start' },
      ]);
      expect(await failureOf(client.chat(REQUEST))).toMatchObject({ kind, status, retryable: false });
      expect((await watch(client.stream(REQUEST))).error).toMatchObject({ kind, status: 200, retryable: false });
      expect(server.requests).toHaveLength(2);
    }
  });

  everywhere('a rate limit that mentions tokens is no overflow', async (rig) => {
    const error = 'Rate limit reached: too many tokens per min. Reduce the length of your prompt or wait.';
    const { client } = await rig.start({ status: 429, error }, { maxRetries: 0 });
    expect(await failureOf(client.chat(REQUEST))).toMatchObject({ kind: 'rate_limit', retryable: true });
  });

  everywhere("a profile's own error codes decide the kind", async (rig) => {
    const provider = extendProvider(rig.profile, { errorCodes: { E1113: 'billing' } });
    const { server, client } = await rig.start({ status: 429, body: { error: { code: 'E1113' } } }, { provider });
    expect((await failureOf(client.chat(REQUEST))).kind).toBe('billing');
    expect(server.requests).toHaveLength(1);
  });

  everywhere('a refused cap is lowered to what the server offers, for later calls too', async (rig) => {
    const refusal = { status: 400, error: 'max_tokens: 50000 > 4096, which is the maximum allowed' };
    const provider = extendProvider(rig.profile, { defaultMaxTokens: 50_000, getMaxTokens: () => 50_000 });
    const reply = ({ rawBody }) => (rawBody.includes('50000') ? refusal : TEXT);
    const { server, client } = await rig.start(reply, { provider });
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
    expect(rig.retries).toMatchObject([{ reason: 'repair' }]);
    await client.chat({ ...REQUEST, max_tokens: 50_000 });
    expect(server.requests[2]?.rawBody).toContain(':4096');
    expect(server.requests).toHaveLength(3);
  });

  everywhere('a refused signature is left out of one more try', async (rig) => {
    const signature = 'U2lnbmVkQnlUaGVTZXJ2ZXI=';
    const signed = { reasoning: 'Let me look', signature, toolCalls: [{ name: 'ls', id: 'call_1' }] };
    const refusal = { status: 400, error: 'Invalid `signature` in `thinking` block' };
    const { server, client } = await rig.start([signed, refusal, TEXT]);
    const tools = [{ type: 'function' as const, function: { name: 'ls' } }];
    const request = { ...REQUEST, tools, model: rig.protocol === 'bedrock' ? 'anthropic.claude-sonnet-4-5' : 'any' };
    const { message } = await client.chat(request);
    const messages = [...REQUEST.messages, message, { role: 'tool' as const, tool_call_id: 'call_1', content: 'a' }];
    expect((await client.chat({ ...request, messages })).text).toBe(TEXT);
    expect(server.requests.map(({ rawBody }) => rawBody.includes(signature))).toEqual([false, true, false]);
  });
});

describe('several keys', () => {
  const apiKey = ['first-key', 'second-key'];

  everywhere('a key that is refused, spent or throttled rests while the next one is used', async (rig) => {
    for (const refusal of [{ status: 401 }, { status: 402 }, { status: 429, error: QUOTA }, { status: 429 }]) {
      const { server, client } = await rig.start([refusal, TEXT], { apiKey });
      await client.chat(REQUEST);
      await client.stream(REQUEST).result();
      expect(server.requests.map(keyOf)).toEqual(['first-key', 'second-key', 'second-key']);
    }
  });

  everywhere('an overloaded server does not condemn the key', async (rig) => {
    const { server, client } = await rig.start([{ status: 429, error: 'Overloaded', headers: NOW }, TEXT], { apiKey });
    await client.chat(REQUEST);
    expect(rig.retries).toMatchObject([{ kind: 'overloaded' }]);
    expect(server.requests.map(keyOf)).toEqual(['first-key', 'first-key']);
  });

  everywhere('when every key is refused, the call fails without a wait', async (rig) => {
    const { server, client } = await rig.start({ status: 401 }, { apiKey });
    expect((await failureOf(client.chat(REQUEST))).kind).toBe('auth');
    expect([...new Set(server.requests.map(keyOf))]).toEqual(apiKey);
    expect(rig.retries.filter(({ reason }) => reason !== 'key')).toEqual([]);
  });

  everywhere('a key function is asked again after a 401, once', async (rig) => {
    let issued = 0;
    const { server, client } = await rig.start({ status: 401 }, { apiKey: () => `token-${++issued}` });
    expect((await failureOf(client.chat(REQUEST))).kind).toBe('auth');
    expect(server.requests.map(keyOf)).toEqual(['token-1', 'token-2']);
  });
});

describe('fallbacks', () => {
  /** A primary in the rig's protocol, and a backup in another. */
  async function pair(rig, primaryScript, backupScript) {
    const backup = await rig.serve(backupScript);
    const apiMode = PROTOCOLS[(PROTOCOLS.indexOf(rig.protocol) + 1) % 4];
    const fallback = {
      provider: { name: 'backup', apiMode },
      model: 'spare',
      baseUrl: backup.url,
      apiKey: 'backup-key',
    };
    const options = { fallbacks: [fallback], headers: { 'x-team': 'red' }, extraBody: { tenant: 'primary-only' } };
    return { backup, apiMode, ...(await rig.start(primaryScript, options)) };
  }

  everywhere('a fallback gets the request in its own protocol, with its own credentials only', async (rig) => {
    const { backup, apiMode, client } = await pair(rig, { status: 503, headers: NOW }, TEXT);
    const request = { ...structuredClone(REQUEST), extra_body: { mine: 'primary-only' } };
    expect(await client.stream(request).result()).toMatchObject({ text: TEXT, provider: 'backup', model: 'spare' });
    expect(request.messages).toEqual(REQUEST.messages);
    expect(backup.requests).toMatchObject([{ protocol: apiMode, model: 'spare' }]);
    expect(keyOf(backup.requests[0])).toBe('backup-key');
    expect(backup.requests[0].rawBody).toContain(REQUEST.messages[0].content);
    expect(JSON.stringify(backup.requests)).not.toMatch(new RegExp(`${KEY}|x-team|primary-only`));
  });

  everywhere('a target that is down is not paid for again on the next call', async (rig) => {
    const { server, backup, client } = await pair(rig, { status: 429, headers: { 'retry-after': '3600' } }, TEXT);
    await client.chat(REQUEST);
    await client.chat(REQUEST);
    expect([server.requests.length, backup.requests.length]).toEqual([1, 2]);
  });

  everywhere('one bad request does not mark a target as down', async (rig) => {
    const { client } = await pair(rig, [{ status: 400, error: 'No such field' }, TEXT], TEXT);
    expect((await client.chat(REQUEST)).provider).toBe('backup');
    expect((await client.chat(REQUEST)).provider).toBe(rig.profile.name);
  });

  everywhere('when every target fails, the error carries every attempt', async (rig) => {
    const { client } = await pair(rig, { status: 500, error: 'first', headers: NOW }, { status: 402, error: 'second' });
    const { attempts } = await failureOf(client.chat(REQUEST));
    const first = { provider: rig.profile.name, kind: 'server', message: 'first' };
    expect(attempts).toMatchObject([first, first, first, { provider: 'backup', kind: 'billing', message: 'second' }]);
  });

  everywhere('nothing falls back after output, or on an overflow', async (rig) => {
    const script = [
      { status: 400, error: TOO_LONG },
      { text: TEXT, fault: 'reset' },
    ];
    const { backup, client } = await pair(rig, script, TEXT);
    expect((await failureOf(client.chat(REQUEST))).kind).toBe('context_overflow');
    expect((await watch(client.stream(REQUEST))).error?.kind).toBe('network');
    expect(backup.requests).toEqual([]);
  });

  everywhere('onEvent hears attempts, retries and fallbacks, and no key or prompt', async (rig) => {
    const echo = ({ rawBody }) => ({ status: 500, headers: NOW, error: `${KEY} ${rawBody}` });
    const { client } = await pair(rig, echo, TEXT);
    await client.chat(REQUEST);
    expect(rig.events.map(({ type }) => type).join(' ')).toBe(
      'attempt retry attempt retry attempt fallback attempt end',
    );
    expect(inspect(rig.events, { depth: null })).not.toMatch(new RegExp(`${KEY}|backup-key|private question`));
  });
});

everywhere('an onEvent that throws or rejects changes nothing', async (rig) => {
  for (const onEvent of [() => JSON.parse('!'), () => Promise.reject(new Error('observer'))]) {
    const { client } = await rig.start([{ status: 500, headers: NOW }, TEXT], { onEvent });
    expect((await client.chat(REQUEST)).text).toBe(TEXT);
  }
});

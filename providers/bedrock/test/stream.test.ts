import fc from 'fast-check';
import { expect, test } from 'vitest';
import { answering, CLAUDE, cut, delta, event, frame, result, stop, tool, user } from './harness.js';

const request = { model: CLAUDE, messages: [user('Hi')] };
const read = (...chunks) => answering(chunks).stream(request).result();
const startCall = (contentBlockIndex, toolUseId) =>
  event('contentBlockStart', { contentBlockIndex, start: { toolUse: { toolUseId, name: 'ls' } } });

test('any text survives any cuts', async () => {
  const texts = fc.array(fc.string({ unit: 'grapheme', minLength: 1 }), { minLength: 1 });
  const property = fc.asyncProperty(texts, fc.array(fc.nat(), { size: 'medium' }), async (pieces, points) => {
    const bytes = Buffer.concat([...pieces.map((text) => delta(0, { text })), stop()]);
    expect((await read(...cut(bytes, points))).text).toBe(pieces.join(''));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test('a stream with any byte changed, or cut short anywhere, is never a success', async () => {
  const bytes = Buffer.concat([delta(0, { text: 'Hello' }), stop()]);
  const property = fc.asyncProperty(fc.nat(bytes.length - 1), fc.integer({ min: 1, max: 255 }), async (at, mask) => {
    const changed = Buffer.from(bytes);
    changed[at] ^= mask;
    await expect(read(changed)).rejects.toMatchObject({ kind: 'invalid_response' });
    await expect(read(bytes.subarray(0, at))).rejects.toMatchObject({ retryable: true });
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test('what was cached for an hour is counted apart', async () => {
  const cacheDetails = [
    { ttl: '1h', inputTokens: 30 },
    { ttl: '5m', inputTokens: 20 },
  ];
  const usage = { inputTokens: 1, outputTokens: 1, cacheWriteInputTokens: 50, cacheDetails };
  const reply = await read(
    delta(0, { text: 'Hi' }),
    event('messageStop', { stopReason: 'end_turn' }),
    event('metadata', { usage }),
  );
  expect(reply.usage).toMatchObject({ cacheWriteTokens: 50, cacheWrite1hTokens: 30 });
});

test('a frame above the limit is refused from its first four bytes', async () => {
  await expect(read(Buffer.from([2, 0, 0, 1]))).rejects.toThrow(/limit is 32 MiB/);
});

test('an event that is not JSON is an error, and an unknown one is skipped', async () => {
  await expect(read(event('contentBlockDelta', '{"delta'), stop())).rejects.toMatchObject({ kind: 'invalid_response' });
  const reply = await read(
    event('novelty', '?'),
    delta(0, { hologram: {} }),
    delta(1, { text: 'ok' }),
    stop('new_reason'),
  );
  expect(reply).toMatchObject({ text: 'ok', finishReason: 'other' });
});

test.each([
  ['throttlingException', 'Too many tokens, please wait before trying again.', 'rate_limit'],
  ['validationException', 'Input is too long for requested model.', 'context_overflow'],
  ['serviceUnavailableException', 'Try later.', 'overloaded'],
  ['modelStreamErrorException', 'The model broke off.', 'server'],
])('%s inside a stream is classified, and keeps what had arrived', async (type, message, kind) => {
  const exception = frame({ ':message-type': 'exception', ':exception-type': type }, { message });
  const error = await read(delta(0, { text: 'Hel' }), exception).catch((error) => error);
  expect(error).toMatchObject({ kind, code: type, message: expect.stringContaining(message) });
  expect(error.partial.text).toBe('Hel');
});

test('an error frame keeps the message in its headers', async () => {
  const error = frame(
    { ':message-type': 'error', ':error-code': 'InternalFailure', ':error-message': 'It broke.' },
    '',
  );
  await expect(read(error)).rejects.toMatchObject({ kind: 'server', message: expect.stringContaining('It broke.') });
});

test('a call that the cap cut off has no arguments, even before its first byte', async () => {
  const reply = await read(
    startCall(0, 'a'),
    delta(0, { toolUse: { input: '{"x":1}' } }),
    startCall(1, 'b'),
    stop('max_tokens'),
  );
  expect(reply.finishReason).toBe('length');
  expect(reply.toolCalls.map((call) => call.arguments)).toEqual([{ x: 1 }, undefined]);
});

test('a call whose block never stops in mid-argument is a retryable failure', async () => {
  const reply = read(startCall(0, 'a'), delta(0, { toolUse: { input: '{"x":' } }), stop('tool_use'));
  await expect(reply).rejects.toMatchObject({ kind: 'invalid_response', retryable: true });
});

test('signed and redacted reasoning go back in their place among the calls, and unsigned reasoning does not', async () => {
  const think = (index, reasoningContent) => delta(index, { reasoningContent });
  const { message } = await read(
    ...[think(0, { text: 'Fi' }), think(0, { text: 'rst' }), think(0, { signature: 'S' }), startCall(1, 'a')],
    ...[think(2, { redactedContent: btoa('a') }), think(2, { redactedContent: btoa('b') }), think(3, { text: 'bare' })],
    ...[startCall(4, 'b'), stop('tool_use')],
  );
  const messages = [user('Hi'), message, result('a', '1'), result('b', '2')];
  const next = (model) => answering([]).buildRequest({ model, messages, tools: [tool('ls')] });
  expect((await next(CLAUDE)).body.messages[1].content.filter((block) => !block.cachePoint)).toEqual([
    { reasoningContent: { reasoningText: { text: 'First', signature: 'S' } } },
    { toolUse: { toolUseId: 'a', name: 'ls', input: {} } },
    { reasoningContent: { redactedContent: btoa('ab') } },
    { toolUse: { toolUseId: 'b', name: 'ls', input: {} } },
  ]);
  expect(JSON.stringify((await next('us.amazon.nova-pro-v1:0')).body)).not.toContain('reasoningContent');
});

test('a 200 that holds no reply is an error', async () => {
  const json = (body) =>
    answering([Buffer.from(JSON.stringify(body))], { headers: { 'content-type': 'application/json' } });
  await expect(json({ message: 'Not here' }).chat(request)).rejects.toThrow('Not here');
  await expect(json({ Version: '1.0' }).chat(request)).rejects.toMatchObject({ kind: 'invalid_response' });
});

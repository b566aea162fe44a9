import { createClient } from '@hermes/provider-client';
import { describe, expect, test } from 'vitest';
import { cannedFetch, seeded } from './support/canned-fetch.js';
import { expectRecordedReply } from './support/recorded-reply.js';
import { hasSharedData, readSharedLines } from './support/shared-data.js';

const question = { role: 'user', content: 'Hi' };

const clientFor = (apiMode, fetch) =>
  createClient({ provider: { name: 'recorded', apiMode, baseUrl: 'http://127.0.0.1:9/v1' }, fetch, maxRetries: 0 });

async function play(client, { stream, model }) {
  const request = { model: model ?? 'unknown', messages: [question] };
  if (!stream) return client.chat(request);
  const events = client.stream(request);
  const seen = [];
  for await (const event of events) seen.push(event);
  const result = await events.result();
  const ofType = (list, type) => list.filter((each) => each.type === type);
  expect(ofType(seen, 'text').reduce((all, event) => all + event.text, '')).toBe(result.text);
  expect(ofType(seen, 'source').map(({ url }) => url)).toEqual(result.sources.map(({ url }) => url));
  expect(ofType(seen, 'media')).toEqual(ofType(result.parts, 'media'));
  expect(new Set(ofType(seen, 'vendor_tool'))).toEqual(new Set(ofType(result.parts, 'vendor_tool')));
  return result;
}

async function check(apiMode, recording, nextSize) {
  const client = clientFor(apiMode, cannedFetch(recording, nextSize));
  const { error, replay = [], replayAlt = [] } = recording.expect;
  if (error) {
    const failure = await play(client, recording).catch((thrown) => thrown);
    expect(failure.kind).toBe(error.kind);
    expect(failure.message).toContain(error.message);
    if (error.detail) expect(failure.message).toContain(error.detail);
    return;
  }
  const result = await play(client, recording);
  expectRecordedReply(result, recording.expect);

  const results = result.toolCalls.map(({ id }) => ({ role: 'tool', tool_call_id: id, content: 'done' }));
  const saved = JSON.parse(JSON.stringify([question, result.message, ...results, question]));
  const next = JSON.stringify((await client.buildRequest({ model: result.model, messages: saved })).body);
  expect(replay.filter((value, i) => !next.includes(value) && !next.includes(replayAlt[i]))).toEqual([]);
}

describe.skipIf(!hasSharedData)('recorded traffic', () => {
  for (const file of ['chat_completions', 'anthropic_messages', 'codex_responses', 'gemini', 'media']) {
    for (const [seed, recording] of readSharedLines(`recordings/${file}.jsonl`).entries()) {
      const { apiMode = file } = recording;
      test(`${apiMode} ${recording.id} reads the same whole and in pieces`, async () => {
        const random = seeded(seed);
        await check(apiMode, recording);
        await check(apiMode, recording, () => 1 + Math.floor(random() ** 4 * 2000));
      });
    }
  }

  test('every recorded or reported error gets its label', async () => {
    for (const recording of readSharedLines('recordings/errors.jsonl')) {
      // Classification does not depend on the protocol, so Bedrock's bodies go through the default one.
      const apiMode = recording.apiMode === 'bedrock_converse' ? 'chat_completions' : recording.apiMode;
      const failure = await play(clientFor(apiMode, cannedFetch(recording)), recording).catch((thrown) => thrown);
      expect.soft(failure.kind, recording.id).toBe(recording.expect.error.kind);
      expect.soft(failure.message, recording.id).toContain(recording.expect.error.message);
    }
  });

  test('recorded model lists give their ids', async () => {
    for (const recording of readSharedLines('recordings/models.jsonl')) {
      const list = await clientFor('chat_completions', cannedFetch(recording)).listModels();
      expect(list).toEqual({ source: 'live', models: recording.expect.ids.map((id) => ({ id })) });
    }
  });
});

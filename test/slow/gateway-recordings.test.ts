// Real replies and real requests go through the gateway, with the vendors' SDKs as its callers.
import { createClient } from '@hermes/provider-client';
import { createGateway } from '@hermes/provider-gateway';
import { describe, expect, test } from 'vitest';
import { importPeer } from '../real-servers/peers.js';
import { cannedFetch } from '../support/canned-fetch.js';
import { hasSharedData, readSharedLines } from '../support/shared-data.js';

const [{ OpenAI }, { Anthropic }] = await Promise.all(['openai', '@anthropic-ai/sdk'].map(importPeer));
const ASK = { role: 'user', content: 'Hi' };
const recordings = ['chat_completions', 'anthropic_messages', 'codex_responses', 'gemini', 'media']
  .flatMap((file) => readSharedLines(`recordings/${file}.jsonl`).map((each) => ({ apiMode: file, ...each })))
  .filter((each) => !each.expect.error);

/** A gateway whose upstream always gives this recording. */
function gatewayFor(recording) {
  const sent = [];
  const canned = cannedFetch(recording);
  const upstream = (url, init) => sent.push(Buffer.from(init.body).toString()) && canned(url, init);
  const provider = { name: 'recorded', apiMode: recording.apiMode, baseUrl: 'http://127.0.0.1:9/v1' };
  const client = createClient({ provider, fetch: upstream, maxRetries: 0 });
  const gateway = createGateway({ client, token: 'token' });
  const fetch = async (url, init) => gateway.fetch(new Request(url, init));
  const post = (path, body) =>
    fetch(`http://gateway${path}`, { method: 'POST', headers: { 'x-api-key': 'token' }, body: JSON.stringify(body) });
  return { client, sent, post, options: { fetch, apiKey: 'token', baseURL: 'http://gateway', maxRetries: 0 } };
}

const ofType = (list, wanted) => list.filter(({ type }) => type === wanted);

/** Each takes two turns, and gives the text and the calls' ids of the first. */
const CALLERS = {
  async codex_responses({ options }, model, stream) {
    const { responses } = new OpenAI({ ...options, baseURL: 'http://gateway/v1' });
    const send = (input) =>
      stream ? responses.stream({ model, input }).finalResponse() : responses.create({ model, input });
    const { output } = await send([ASK]);
    const ids = ofType(output, 'function_call').map(({ call_id }) => call_id);
    await send([
      ASK,
      ...output,
      ...ids.map((call_id) => ({ type: 'function_call_output', call_id, output: 'ok' })),
      ASK,
    ]);
    const parts = ofType(output, 'message').flatMap(({ content }) => content);
    return [parts.map(({ text, refusal }) => text ?? refusal).join(''), ids];
  },

  async anthropic_messages({ options }, model, stream) {
    const client = new Anthropic(options).messages;
    const send = (messages, fields = { model, max_tokens: 900, messages }) =>
      stream ? client.stream(fields).finalMessage() : client.create(fields);
    const { content } = await send([ASK]);
    const ids = ofType(content, 'tool_use').map(({ id }) => id);
    const results = ids.map((tool_use_id) => ({ type: 'tool_result', tool_use_id, content: 'ok' }));
    await send([
      ASK,
      { role: 'assistant', content },
      { role: 'user', content: [...results, { type: 'text', text: 'Hi' }] },
    ]);
    return [
      ofType(content, 'text')
        .map(({ text }) => text)
        .join(''),
      ids,
    ];
  },

  // Google's SDK takes no `fetch`. Like Gemini CLI, this sends no thoughts back.
  async gemini({ post }, model, stream) {
    const path = `/v1/models/${model}:${stream ? 'streamGenerateContent' : 'generateContent'}`;
    const ask = { role: 'user', parts: [{ text: 'Hi' }] };
    const chunks = [await (await post(path, { contents: [ask] })).json()].flat();
    const all = chunks.flatMap(({ candidates }) => candidates?.[0]?.content?.parts ?? []);
    const parts = all.filter(({ thought, thoughtSignature }) => !thought || thoughtSignature);
    const calls = parts.flatMap(({ functionCall }) => (functionCall?.name ? functionCall : []));
    const results = calls.map(({ id, name }) => ({ functionResponse: { id, name, response: {} } }));
    await (
      await post(path, { contents: [ask, { role: 'model', parts }, { parts: [...results, ...ask.parts] }] })
    ).text();
    return [parts.map(({ text, thought }) => (!thought && text) || '').join(''), calls];
  },
};

describe.skipIf(!hasSharedData)('recorded traffic', () => {
  test.each(Object.keys(CALLERS))('a caller of %s reads each reply, and its signatures go back', async (dialect) => {
    for (const recording of recordings) {
      const gateway = gatewayFor(recording);
      const {
        id,
        stream,
        expect: { replay = [], replayAlt = [] },
      } = recording;
      const model = recording.model ?? 'unknown';
      const { text, toolCalls } = await gateway.client.chat({ model, messages: [ASK] });
      const [read, calls] = await CALLERS[dialect](gateway, model, stream).catch((error) => [error, []]);
      // OpenAI's SDK does not know all of OpenAI's own events.
      if (recording.apiMode === dialect && /Unhandled response stream event/.test(read)) continue;
      const next = gateway.sent[2] ?? '';
      const lost = replay.filter((value, i) => !next.includes(value) && !next.includes(replayAlt[i]));
      expect.soft([read, calls.length, lost.length], id).toEqual([text, toolCalls.length, 0]);
    }
  });

  test('each request is passed on as it is to its own protocol, and is translated for another', async () => {
    const reply = {
      status: 200,
      headers: {},
      body: '{"choices":[{"message":{"content":"Hi"},"finish_reason":"stop"}]}',
    };
    for (const recording of recordings) {
      const { id, apiMode, request, stream } = recording;
      if (!request || apiMode === 'chat_completions') continue;
      const method = `/v1/models/m:${stream ? 'streamGenerateContent' : 'generateContent'}`;
      const path = { anthropic_messages: '/v1/messages', codex_responses: '/v1/responses' }[apiMode] ?? method;
      const body = apiMode === 'gemini' ? request : { model: 'm', ...request };
      const [own, other] = [gatewayFor(recording), gatewayFor({ ...reply, apiMode: 'chat_completions' })];
      for (const gateway of [own, other]) {
        const answer = await (await gateway.post(path, body)).text();
        if (!gateway.sent.length)
          expect
            .soft(answer, id)
            .toMatch(gateway === own ? /keeps no conversation/ : /keeps no conversation|same protocol/);
      }
      const { include: _, ...kept } = body;
      if (own.sent.length) expect.soft(JSON.parse(own.sent[0]), id).toMatchObject(kept);
    }
  });
});

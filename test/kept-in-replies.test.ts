import { expect, test } from 'vitest';
import { clientFor, question } from './support/blocks.js';

const request = { messages: [question] };
const delta = (fields) => ({ choices: [{ index: 0, delta: fields }] });
const STOP = { choices: [{ index: 0, delta: {}, finish_reason: 'stop' }] };
const streamed = (apiMode, events) => clientFor(apiMode, events).stream(request).result();
const cited = ({ parts }) =>
  parts.flatMap(({ text, citations = [] }) => citations.map(({ start, end }) => text.slice(start, end)));

test.each([
  ['<think>Hm 😀</think>\n\nOslo is cold.', ['cold']],
  ['<think>Oslo is cold.', ['cold']],
  ['<think>cold</think>Yes.', []],
])('a citation in %j covers the same words once the thinking has moved', async (text, expected) => {
  const start_index = [...text.slice(0, text.indexOf('cold'))].length;
  const annotations = [{ type: 'url_citation', url: 'https://a.example', start_index, end_index: start_index + 4 }];
  const item = { type: 'message', content: [{ type: 'output_text', text, annotations }] };
  const results = await Promise.all([
    clientFor('chat_completions', { choices: [{ message: { content: text, annotations } }] }).chat(request),
    streamed('chat_completions', [...[...text].map((content) => delta({ content })), delta({ annotations }), STOP]),
    clientFor('codex_responses', { status: 'completed', output: [item] }).chat(request),
    streamed('codex_responses', [
      ...[...text].map((piece) => ({ type: 'response.output_text.delta', output_index: 0, delta: piece })),
      { type: 'response.output_item.done', output_index: 0, item },
      { type: 'response.completed', response: {} },
    ]),
  ]);
  for (const result of results) expect([cited(result), result.sources.length]).toEqual([expected, 1]);
});

const thinking = (text, signature = '') => ({ type: 'thinking', thinking: text, signature });
const redacted = { type: 'redacted_thinking', data: 'xyz' };
const blocks = (...list) => list.map((block) => ({ thinking_blocks: [block] }));
const signed = { thinking_blocks: [thinking('Hm.', 'sig'), redacted] };

test.each([
  [[signed], signed],
  [blocks(thinking('H'), thinking('m.'), thinking('', 'sig'), redacted), signed],
  [blocks(thinking('H'), thinking('m.'), thinking('Hm.', 'sig'), redacted), signed],
  [[{ reasoning_text: 'Hm.' }, { reasoning_opaque: 'sig' }], { reasoning_text: 'Hm.', reasoning_opaque: 'sig' }],
])("a relay's signed thinking is reasoning, and goes back to its issuer alone (%#)", async (deltas, fields) => {
  const result = await streamed('chat_completions', [...deltas.map(delta), delta({ content: 'Yes' }), STOP]);
  expect(result.parts).toEqual([
    { type: 'reasoning', text: 'Hm.' },
    { type: 'text', text: 'Yes' },
  ]);
  const next = { messages: [question, JSON.parse(JSON.stringify(result.message)), question] };
  const sentTo = async (options) =>
    (await clientFor('chat_completions', '', options).buildRequest(next)).body.messages[1];
  expect(await sentTo()).toEqual({ role: 'assistant', content: 'Yes', ...fields });
  const provider = { name: 'other', baseUrl: 'http://127.0.0.1:9/v1' };
  expect(await sentTo({ provider })).toEqual({ role: 'assistant', content: 'Yes' });
});

test('the audio of a Responses stream is one part', async () => {
  const { parts } = await streamed('codex_responses', [
    { type: 'response.audio.delta', delta: btoa('a') },
    { type: 'response.audio.transcript.delta', delta: 'Hi' },
    { type: 'response.audio.delta', delta: btoa('b') },
    { type: 'response.completed', response: { output: [] } },
  ]);
  expect(parts).toEqual([{ type: 'media', mediaType: 'audio/pcm', base64: btoa('ab'), transcript: 'Hi' }]);
});

test("Gemini's second candidate is a part of its own", async () => {
  const said = (text, index, finishReason) => ({ content: { parts: [{ text }] }, index, finishReason });
  const results = await Promise.all([
    clientFor('gemini', { candidates: [said('Yes', undefined, 'STOP'), said('No', 1, 'STOP')] }).chat(request),
    streamed('gemini', [
      { candidates: [said('N', 1)] },
      { candidates: [said('o', 1, 'STOP'), said('Yes', undefined, 'STOP')] },
    ]),
  ]);
  for (const { parts } of results)
    expect(parts).toMatchObject([{ text: 'Yes' }, { type: 'unknown', data: said('No', 1, 'STOP') }]);
});

import bedrockKit from '@hermes/provider-bedrock/conformance';
import { startServer } from '@hermes/provider-testkit';
import { createClient } from '@hermes/providers-all';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { answer, call, calling, image, text, tool, user } from './support/messages.js';
import { WIRE_RULES } from './support/wire-rules.js';

const TARGETS = [
  { apiMode: 'chat_completions', provider: 'openrouter', model: 'anthropic/claude-sonnet-5', ids: /^[\w-]{1,64}$/ },
  {
    apiMode: 'chat_completions',
    provider: 'mistral',
    model: 'mistral-large-latest',
    ids: /^[A-Za-z0-9]{9}$/,
    unsigned: true,
  },
  { apiMode: 'anthropic_messages', provider: 'anthropic', model: 'claude-sonnet-5', ids: /^[\w-]{1,64}$/ },
  { apiMode: 'codex_responses', provider: 'openai', model: 'gpt-5.5', ids: /^.{1,64}$/ },
  { apiMode: 'gemini', provider: 'gemini', model: 'gemini-3.5-flash' },
  { apiMode: 'bedrock_converse', provider: 'bedrock', model: 'us.anthropic.claude-sonnet-5', ids: /^[\w-]{1,64}$/ },
];
const signatureOf = ({ provider }) => `signed${provider}`;
const tools = [tool('ls'), tool('cat')];

/** Real replies of each target, saved as JSON: one that talks and one that calls two tools. */
const replies = new Map();
beforeAll(async () => {
  for (const target of TARGETS) {
    const signed = {
      reasoning: 'Let me see.',
      signature: target.unsigned ? undefined : signatureOf(target),
      text: 'Well.',
    };
    const toolCalls = [
      { id: 'a', name: 'ls', arguments: {} },
      { id: 'b', name: 'cat', arguments: { path: 'x' } },
    ];
    const server = await startServer([signed, { ...signed, toolCalls }], { dialects: bedrockKit.dialects });
    const client = createClient({ provider: target.provider, baseUrl: server.url, apiKey: 'test-key' });
    const request = { model: target.model, messages: [user('Hi')], tools };
    const results = [await client.chat(request), await client.stream(request).result()];
    replies.set(
      target,
      results.map(({ message }) => JSON.stringify(message)),
    );
    await server.close();
  }
});

const id = fc.constantFrom('a', 'b', '', 'functions.ls:0', 'x'.repeat(70), 'é\ud83d', 'Abc123xyz');
const words = fc.constantFrom('MARK', 'MARK 🙂 \ud83d', '', ' \n');
const content = fc.oneof(words, fc.array(fc.oneof(words.map(text), fc.constant(image)), { maxLength: 3 }));
const args = fc.constantFrom('{}', '', '{"a":"\\ud83d"}', '{"cut":', '[1]');
const step = fc.oneof(
  content.map(user),
  words.map((said) => ({ role: 'system', content: said })),
  fc.constantFrom('Fine. ', '', null).map((said) => ({ role: 'assistant', content: said, timestamp: 1 })),
  fc
    .array(fc.tuple(id, fc.constantFrom('ls', 'cat'), args), { maxLength: 3 })
    .map((calls) => calling(...calls.map((made) => call(...made)))),
  { weight: 3, arbitrary: fc.tuple(id, content).map((given) => answer(...given)) },
  { weight: 2, arbitrary: fc.nat(1) },
);

/** Puts the source's replies in, and numbers each mark so that a lost one shows. */
function historyOf(steps, source) {
  let marks = 0;
  const json = steps.map((each) => (typeof each === 'number' ? replies.get(source)[each] : JSON.stringify(each)));
  const history = JSON.parse(`[${json}]`.replace(/MARK/g, () => `<mark${marks++}>`));
  return { history, marks: Array.from({ length: marks }, (_, i) => `<mark${i}>`) };
}

function freeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

const listOf = (body) => body.messages ?? body.input ?? body.contents;

describe.each(TARGETS)('a messy history sent to $provider', (target) => {
  const build = async (messages, options = {}) =>
    (
      await createClient({ provider: target.provider, ...options }).buildRequest(
        freeze({ model: target.model, messages, tools }),
      )
    ).body;

  test.each(TARGETS)("obeys the target's rules and loses nothing, with replies from $provider", async (source) => {
    const property = fc.asyncProperty(fc.array(step, { minLength: 1, maxLength: 12 }), async (steps) => {
      const { history, marks } = historyOf(steps, source);
      const body = await build(history);
      const wire = JSON.stringify(body);
      WIRE_RULES[target.apiMode](body, target.ids);
      expect(marks.filter((mark) => !wire.includes(mark))).toEqual([]);
      expect(wire.split('AAAA').length).toBe(JSON.stringify(history).split('AAAA').length);
      expect(wire).not.toMatch(/\\ud83d|_hermes|timestamp/);
      expect(wire.includes(signatureOf(source))).toBe(
        source === target && JSON.stringify(history).includes(signatureOf(source)),
      );
      expect(await build(history)).toEqual(body);
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  test('keeps its prefix as it grows', async () => {
    const property = fc.asyncProperty(fc.array(step, { maxLength: 10 }), async (steps) => {
      const history = [...historyOf(steps, target).history, user('Go on')];
      const grown = [...history, calling(call('a'), call('b')), answer('a'), answer('b')];
      const before = listOf(await build(history, { promptCache: false }));
      expect(listOf(await build(grown, { promptCache: false })).slice(0, before.length)).toEqual(before);
    });
    await fc.assert(property, { seed: 11, numRuns: 100 });
  });
});

import { dialectOf, Refusal } from '@hermes/provider-dialects';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const SEEDED = { seed: 18, numRuns: 300 };
const HI = [{ role: 'user', content: 'Hi' }];

function read(path, body) {
  const head = { path, query: 'alt=sse', header: () => undefined };
  return dialectOf(head).read(head, body);
}

const piece = fc.string({ unit: 'grapheme', minLength: 1, maxLength: 4 });
/** A reply's events, in which text, reasoning and the fragments of three calls come in any order. */
const replies = fc.array(fc.tuple(fc.constantFrom('text', 'reasoning', 0, 1, 2), piece, fc.boolean())).map((steps) => {
  const result = { text: '', reasoning: '', toolCalls: [], parts: [], sources: [], usage: {}, response: {} };
  const events = [];
  const add = (index, delta) => {
    result.toolCalls[index].rawArguments += delta;
    events.push({ type: 'tool_call_delta', index, id: `c${index}`, name: 'f', delta });
  };
  const isOpen = (call) => !call.rawArguments.endsWith('"}');
  for (const [kind, text, last] of steps) {
    if (typeof kind === 'string') {
      result[kind] += text;
      events.push({ type: kind, text });
      continue;
    }
    const index = Math.min(kind, result.toolCalls.length);
    if (!result.toolCalls[index]) {
      result.toolCalls.push({ id: `c${index}`, name: 'f', rawArguments: '' });
      add(index, '{"a":"');
    }
    if (isOpen(result.toolCalls[index])) add(index, `${JSON.stringify(text).slice(1, -1)}.${last ? '"}' : ''}`);
  }
  for (const [index, call] of result.toolCalls.entries()) if (isOpen(call)) add(index, '"}');
  return {
    events,
    result: { ...result, message: {}, finishReason: 'stop', provider: 'p', model: 'm', adjustments: [] },
  };
});

test('whatever the order of events, blocks follow one another and lose nothing', () => {
  const property = fc.property(replies, ({ events, result }) => {
    const writer = read('/v1/messages', { messages: HI, stream: true }).writer();
    const wire = writer.start() + events.map((event) => writer.event(event)).join('') + writer.end(result);
    const blocks = [];
    let open: number | undefined;
    for (const { type, index, content_block, delta } of wire
      .match(/(?<=^data: )[^\n]*/gm)
      .map((data) => JSON.parse(data))) {
      if (!type.startsWith('content_block')) continue;
      expect(open).toBe(content_block ? undefined : index);
      open = type === 'content_block_stop' ? undefined : index;
      if (content_block) blocks.push({ type: content_block.type, all: '' });
      if (delta) blocks[index].all += delta.text ?? delta.thinking ?? delta.partial_json ?? '';
    }
    const all = (type) => blocks.filter((block) => block.type === type).map((block) => block.all);
    expect([open, all('text').join(''), all('thinking').join('')]).toEqual([undefined, result.text, result.reasoning]);
    expect(all('tool_use')).toEqual(result.toolCalls.map(({ rawArguments }) => rawArguments));
  });
  fc.assert(property, SEEDED);
});

const WORDS =
  `role user assistant model content parts text type image document source tool_use tool_result id name input
  tools namespace custom function function_call function_call_output call_id output reasoning signature thinking
  functionCall functionResponse inlineData functionDeclarations parameters additional_tools tool_search_output
  allowed_tools item_reference aGVybWVzLTE6 constructor __proto__`.split(/\s+/);
const { junk } = fc.letrec((tie) => ({
  junk: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, true, '', ...WORDS),
    fc.array(tie('junk'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom(...WORDS), tie('junk'), { maxKeys: 5 }),
  ),
}));

test.each([
  [
    '/v1/messages',
    (value) => ({
      messages: [
        { role: 'user', content: value },
        { role: 'assistant', content: value },
      ],
    }),
    'system tools tool_choice thinking output_config metadata',
  ],
  ['/v1/responses', (value) => ({ input: [...HI, value] }), 'tools tool_choice text reasoning include instructions'],
  [
    '/v1/models/m:generateContent',
    (value) => ({ contents: [{ parts: value }, { role: 'model', parts: value }] }),
    'tools toolConfig generationConfig systemInstruction generateContentRequest',
  ],
  [
    '/v1/chat/completions',
    (value) => ({ messages: [{ role: 'assistant', tool_calls: value }] }),
    'tools tool_choice extra_body',
  ],
])('any body for %s is read or refused, and never crashes the reader', (path, bodyWith, fields) => {
  const property = fc.property(junk, fc.constantFrom(...fields.split(' ')), junk, (inner, field, value) => {
    const valid = { messages: HI, input: 'Hi', contents: [{ parts: [] }] };
    for (const body of [bodyWith(inner), { ...valid, [field]: value }]) {
      try {
        expect(read(path, JSON.parse(JSON.stringify(body))).request.messages).toBeInstanceOf(Array);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    }
  });
  fc.assert(property, SEEDED);
});

import { expect } from 'vitest';

const blank = (text) => text.trim() === '';
const unique = (ids) => expect(new Set(ids).size).toBe(ids.length);

/** Roles alternate from the user, no turn is empty, and each turn opens with the results of the turn before. */
function checkTurns(turns, { parts, callId, resultId, textOf }) {
  let open = [];
  turns.forEach((turn, i) => {
    expect(turn.role === 'user').toBe(i % 2 === 0);
    expect(parts(turn).length).toBeGreaterThan(0);
    expect(parts(turn).slice(0, open.length).map(resultId)).toEqual(open);
    expect(parts(turn).slice(open.length).filter(resultId)).toEqual([]);
    expect(parts(turn).flatMap(textOf).filter(blank)).toEqual([]);
    open = parts(turn).map(callId).filter(Boolean);
  });
  expect(open).toEqual([]);
  return turns.flatMap(parts).map(callId).filter(Boolean);
}

function checkIds(ids, pattern) {
  unique(ids);
  for (const id of ids) expect(id).toMatch(pattern);
}

/** Calls are answered at once, in a flat list where `step` gives each item's calls or the id that it answers. */
function checkFlat(items, step) {
  const open = new Set();
  const ids = [];
  for (const { calls = [], answers, continues } of items.map(step)) {
    if (answers !== undefined) expect(open.delete(answers)).toBe(true);
    else if (!continues) expect([...open]).toEqual([]);
    for (const { id, args } of calls) {
      expect(JSON.parse(args)).toBeTypeOf('object');
      open.add(id);
      ids.push(id);
    }
  }
  expect([...open]).toEqual([]);
  return ids;
}

/** What each protocol's server insists on, written from the vendors' documentation. */
export const WIRE_RULES = {
  chat_completions({ messages }, idPattern) {
    const step = ({ tool_calls, tool_call_id }) => ({
      calls: tool_calls?.map(({ id, function: called }) => ({ id, args: called.arguments })),
      answers: tool_call_id,
    });
    checkIds(checkFlat(messages, step), idPattern);
    for (const message of messages) {
      expect(Object.keys(message).filter((key) => key.startsWith('_'))).toEqual([]);
      expect(message.tool_calls?.length).not.toBe(0);
      if (message.role === 'assistant' && !message.tool_calls) expect(message.content.length).toBeGreaterThan(0);
    }
  },
  codex_responses({ input }, idPattern) {
    const step = (item) => ({
      calls: item.type === 'function_call' ? [{ id: item.call_id, args: item.arguments }] : [],
      answers: item.type === 'function_call_output' ? item.call_id : undefined,
      continues: item.role !== 'user' && item.role !== 'developer',
    });
    checkIds(checkFlat(input, step), idPattern);
    input.forEach((item, i) => {
      expect(item).not.toHaveProperty('id');
      if (item.type === 'reasoning') expect(input[i + 1].type).toMatch(/^(reasoning|message|function_call)$/);
    });
  },
  anthropic_messages({ messages, system = [], max_tokens }, idPattern) {
    const textOf = (block) =>
      block.type === 'tool_result'
        ? [block.content].flat().flatMap(textOf)
        : typeof block === 'string'
          ? [block]
          : (block.text ?? []);
    const rules = {
      parts: (turn) => turn.content,
      callId: (block) => block.id,
      resultId: (block) => block.tool_use_id,
      textOf,
    };
    checkIds(checkTurns(messages, rules), idPattern);
    expect(system.flatMap(textOf).filter(blank)).toEqual([]);
    expect(max_tokens).toBeGreaterThan(0);
    for (const { content } of messages) {
      if (content.some(({ type }) => type === 'thinking')) expect(content[0].type).toBe('thinking');
    }
  },
  bedrock_converse({ messages }, idPattern) {
    const textOf = (block) => block.toolResult?.content.flatMap(textOf) ?? block.text ?? [];
    const rules = {
      parts: (turn) => turn.content,
      callId: (block) => block.toolUse?.toolUseId,
      resultId: (block) => block.toolResult?.toolUseId,
      textOf,
    };
    checkIds(checkTurns(messages, rules), idPattern);
    expect(messages.at(-1).role).toBe('user');
  },
  gemini({ contents }) {
    const textOf = (part) => (part.thoughtSignature ? [] : (part.text ?? []));
    checkTurns(contents, {
      parts: (turn) => turn.parts,
      callId: (part) => part.functionCall?.name,
      resultId: (part) => part.functionResponse?.name,
      textOf,
    });
    for (const { parts } of contents) {
      const first = parts.find((part) => part.functionCall);
      if (first) expect(first.thoughtSignature).toBeTruthy();
    }
  },
};

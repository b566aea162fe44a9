import type { Adjust, AssistantMessage, ChatMessage, ToolCallIdRule, ToolMessage } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import type { TracedHistory } from '@hermes/provider-core/protocol';
import { mapList } from '../../../call/map-list.js';
import { createIdMapper } from './call-ids.js';

const NO_RESULT = '[No result: the call was not completed.]';

/** A call, and the index of its result. */
interface Slot {
  id: string;
  result?: number;
}

function push<K, V>(lists: Map<K, V[]>, key: K, value: V): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

/** Matches each result to the latest open call with its id or, failing that, to a later call that gets no other. */
function matchResults(messages: readonly ChatMessage[]): Map<number, Slot[]> {
  const slotsOf = new Map<number, Slot[]>();
  const open = new Map<string, Slot[]>();
  const early = new Map<string, number[]>();
  const called = new Set<string>();
  messages.forEach((message, index) => {
    if (message.role === 'assistant' && message.tool_calls) {
      const slots = mapList(message.tool_calls, ({ id }): Slot => ({ id, result: undefined }));
      slotsOf.set(index, slots);
      // Reversed, so that calls which share an id within one turn are answered in order.
      for (let i = slots.length; i--; ) push(open, (slots[i] as Slot).id, slots[i] as Slot);
    } else if (message.role === 'tool') {
      const id = message.tool_call_id;
      const slot = open.get(id)?.pop();
      if (slot) slot.result = index;
      else if (!called.has(id)) push(early, id, index);
      called.add(id);
    }
  });
  for (const [id, [index]] of early) {
    const slot = open.get(id)?.[0];
    if (slot) slot.result = index;
  }
  return slotsOf;
}

function asUserText({ tool_call_id: id, content }: ToolMessage): ChatMessage {
  const label = `[Result of the earlier tool call ${id}]`;
  if (!Array.isArray(content)) return { role: 'user', content: `${label}\n${content ?? ''}` };
  return { role: 'user', content: [{ type: 'text', text: label }, ...contentParts(content)] };
}

/**
 * Puts every result directly after its call, under an id that the target takes. A call with no result gets a stub,
 * and a result with no call becomes user text.
 */
export function pairCalls(
  messages: readonly ChatMessage[],
  idRules: (ToolCallIdRule | undefined)[],
  adjust: Adjust,
): TracedHistory {
  if (!messages.some((message) => message.role === 'tool' || (message as AssistantMessage).tool_calls))
    return { messages };
  const slotsOf = matchResults(messages);
  const paired = new Uint8Array(messages.length);
  for (const slots of slotsOf.values()) for (const { result } of slots) if (result !== undefined) paired[result] = 1;
  const legalId = createIdMapper(idRules);
  const output: ChatMessage[] = [];
  const origins: number[] = [];

  function emit(message: ChatMessage, origin: number): void {
    output.push(message);
    origins.push(origin);
  }

  function pushTurn(message: AssistantMessage, index: number, slots: Slot[]): void {
    let renamed = false;
    slots.forEach((slot, i) => {
      const id = legalId(slot.id);
      if (id === slot.id) return;
      adjust(
        `messages[${index}].tool_calls[${i}].id`,
        'changed',
        'an id must be unique and in the form that the target takes',
      );
      slot.id = id;
      renamed = true;
    });
    const calls = renamed && message.tool_calls?.map((call, i) => ({ ...call, id: slots[i]?.id ?? call.id }));
    emit(calls ? { ...message, tool_calls: calls } : message, index);

    let expected = index + 1;
    for (const { id, result } of slots.sort((a, b) => (a.result ?? messages.length) - (b.result ?? messages.length))) {
      if (result === undefined) {
        adjust(`messages[${index}].tool_calls`, 'added', `the call ${id} has no result, so it gets a stub`);
        emit({ role: 'tool', tool_call_id: id, content: NO_RESULT }, index);
        continue;
      }
      if (result !== expected++) adjust(`messages[${result}]`, 'moved', 'a result must directly follow its call');
      const answer = messages[result] as ToolMessage;
      emit(answer.tool_call_id === id ? answer : { ...answer, tool_call_id: id }, result);
    }
  }

  messages.forEach((message, index) => {
    const slots = slotsOf.get(index);
    if (slots) pushTurn(message as AssistantMessage, index, slots);
    else if (message.role !== 'tool') emit(message, index);
    else if (!paired[index]) {
      adjust(`messages[${index}]`, 'changed', 'it answers no open call, so it goes as user text');
      emit(asUserText(message), index);
    }
  });
  return { messages: output, origins };
}

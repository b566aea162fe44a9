import type { AssistantMessage, MessageToolCall, Protocol, ReplayStep } from '@hermes/provider-core';
import { asObject, asObjects, asString } from '@hermes/provider-core/json';

/**
 * Lists among a turn's calls each block that waits for the client, such as a patch to apply. It is then paired with
 * its `tool` message, or given a stub, as a function call is.
 */
export function withAwaitedCalls(message: AssistantMessage, { awaitedId }: Protocol): AssistantMessage {
  const state = message._hermes;
  if (!awaitedId || !state?.steps) return message;
  const given = message.tool_calls ?? [];
  const calls: MessageToolCall[] = [];
  let taken = 0;
  const steps = asObjects(state.steps).flatMap((step): ReplayStep | [] => {
    const block = asObject(step.data);
    const id = step.type === 'native' && awaitedId(block);
    if (id) {
      calls.push({ id, type: 'function', function: { name: asString(block.type), arguments: '{}' } });
      return { type: 'tool_call', data: { block } };
    }
    if (step.type !== 'tool_call') return step as ReplayStep;
    const call = given[taken++];
    if (call) calls.push(call);
    return call ? (step as ReplayStep) : [];
  });
  if (calls.every((call, i) => call === given[i])) return message;
  return { ...message, tool_calls: [...calls, ...given.slice(taken)], _hermes: { ...state, steps } };
}

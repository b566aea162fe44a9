import type { ChatResult, JsonObject, MessageToolCall, ReplayState, ReplayStep } from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { partNote, replyJson } from '@hermes/provider-core/protocol';
import type { OpenCall } from './calls.js';

const isFilled = ({ data }: ReplayStep): boolean => data !== undefined && Object.keys(data).length > 0;

/** Saving a message would turn a long integer into a string, so a block that holds one also keeps its text. */
function saved(step: ReplayStep): ReplayStep {
  if (step.type !== 'native') return step;
  const exact = replyJson(step.data);
  if (!/[:,[]-?\d{16}/.test(exact)) return step;
  return { ...step, data: JSON.parse(JSON.stringify(step.data)), exact };
}

/** What a reply holds for its next turn, besides its parts. */
export interface Signed {
  issuer: ReplayState;
  steps: ReplayStep[];
  calls: readonly OpenCall[];
  fields: JsonObject | undefined;
  container: string | undefined;
}

/** A reply as a history entry. */
export function toMessage(
  { text, reasoning, toolCalls, parts, sources, paused }: Omit<ChatResult, 'message'>,
  { issuer, steps, calls, fields, container }: Signed,
): ChatResult['message'] {
  const message: ChatResult['message'] = { role: 'assistant', content: text || (toolCalls.length ? null : '') };
  if (reasoning) message.reasoning_content = reasoning;
  if (toolCalls.length) {
    message.tool_calls = toolCalls.map(
      ({ id, name, rawArguments, error }, i): MessageToolCall => ({
        id,
        type: 'function',
        function: { name, arguments: rawArguments || (error ? '' : '{}') },
        ...calls[i]?.signed,
      }),
    );
  }
  const notes = parts.flatMap((part) => partNote(part) ?? []);
  const state = compact({
    steps: steps.some(isFilled)
      ? steps.filter((step) => step.type !== 'native' || isFilled(step)).map(saved)
      : undefined,
    notes: notes.length ? notes : undefined,
    sources: sources.length ? sources.map((source) => ({ ...source })) : undefined,
    paused,
    container: paused || toolCalls.length ? container : undefined,
  });
  if (state || fields || calls.some((call) => call.signed)) message._hermes = { ...issuer, ...state };
  return fields ? { ...message, ...fields } : message;
}

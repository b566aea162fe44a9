import type {
  ChatResult,
  JsonObject,
  MessageToolCall,
  ReplayState,
  ReplayStep,
  ReplyPart,
} from '@hermes/provider-core';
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

const isProse = ({ type }: ReplyPart): boolean => type === 'text' || type === 'reasoning';

/** What the next turn needs and OpenAI's format has no place for, if there is any. */
function replayState(
  { toolCalls, parts, sources, paused }: ChatResult,
  { steps, container }: Signed,
): Partial<ReplayState> | undefined {
  const hasData = steps.some(isFilled);
  if (!hasData && !sources.length && !paused && parts.every(isProse)) return undefined;
  const notes = parts.flatMap((part) => partNote(part) ?? []);
  return compact({
    steps: hasData ? steps.filter((step) => step.type !== 'native' || isFilled(step)).map(saved) : undefined,
    notes: notes.length ? notes : undefined,
    sources: sources.length ? sources.map((source) => ({ ...source })) : undefined,
    paused,
    container: paused || toolCalls.length ? container : undefined,
  });
}

/** Adds to a result's `message` all but its text, so that it can stand in a history. */
export function completeMessage(result: ChatResult, signed: Signed): void {
  const { message, reasoning, toolCalls } = result;
  const { issuer, calls, fields } = signed;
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
  const state = replayState(result, signed);
  if (state || fields || calls.some((call) => call.signed)) message._hermes = { ...issuer, ...state };
  if (fields) Object.assign(message, fields);
}

import type {
  ChatResult,
  JsonObject,
  MessageToolCall,
  ReplayState,
  ReplayStep,
  ReplyPart,
} from '@hermes/provider-core';
import { compact } from '@hermes/provider-core/json';
import { replyJson } from '@hermes/provider-core/protocol';
import type { OpenCall } from './calls.js';

/** The most characters of one value that another provider is shown. */
const LONGEST_NOTE = 4000;
/** Fields that mean something only to their issuer. */
const OPAQUE = /encrypted|signature|fingerprint|^(search_suggestions|renderedContent|png)$/i;

function readable(value: unknown): string {
  const keep = (key: string, inner: unknown): unknown =>
    OPAQUE.test(key) || (typeof inner === 'string' && /^[\w+/=]{200}/.test(inner)) ? undefined : inner;
  const text = typeof value === 'string' ? value : JSON.stringify(value, keep);
  return text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE).toWellFormed()}…` : text;
}

/** A part in words, for a provider that cannot take it in its own form. */
function toNote(part: ReplyPart): string | [] {
  if (part.type === 'media')
    return part.transcript ?? `[Generated ${part.mediaType}${part.url ? `: ${part.url}` : ''}]`;
  if (part.type === 'unknown') return `[${readable(part.data)}]`;
  if (part.type !== 'vendor_tool') return [];
  const { name, input, output } = part;
  return `[Ran ${name}${input == null ? '' : ` with ${readable(input)}`}${output == null ? '' : `. Result: ${readable(output)}`}]`;
}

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
  resume: JsonObject | undefined;
}

/** A reply as a history entry. */
export function toMessage(
  { text, reasoning, toolCalls, parts, sources, paused }: Omit<ChatResult, 'message'>,
  { issuer, steps, calls, fields, resume }: Signed,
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
  const notes = parts.flatMap(toNote);
  const state = compact({
    steps: steps.some(isFilled)
      ? steps.filter((step) => step.type !== 'native' || isFilled(step)).map(saved)
      : undefined,
    notes: notes.length ? notes : undefined,
    sources: sources.length ? sources.map((source) => ({ ...source })) : undefined,
    paused,
    resume: paused || toolCalls.length ? resume : undefined,
  });
  if (state || fields || calls.some((call) => call.signed)) message._hermes = { ...issuer, ...state };
  return fields ? { ...message, ...fields } : message;
}

import {
  type Adjust,
  type ChatMessage,
  type ContentPart,
  isObject,
  type JsonObject,
  type MessageToolCall,
  parseJson,
} from '@hermes/provider-core';
import { checkJson } from '../request/validate.js';
import { mapStrings } from './strings.js';

/** What agents keep on a message or a call for themselves. Strict servers answer "Extra inputs are not permitted". */
const INTERNAL = new Set([
  ...['finish_reason', 'tool_name', 'timestamp', 'api_content', 'effect_disposition'],
  ...['codex_reasoning_items', 'codex_message_items', 'call_id', 'response_item_id'],
]);

function withoutInternal<T extends object>(object: T, path: () => string, keep: string, adjust: Adjust): T {
  let copy: JsonObject | undefined;
  for (const key in object) {
    if ((key[0] !== '_' && !INTERNAL.has(key)) || key === keep) continue;
    copy ??= { ...(object as JsonObject) };
    delete copy[key];
    if (key !== '_hermes') adjust(`${path()}.${key}`, 'dropped', 'it is not part of the wire format');
  }
  return (copy as T | undefined) ?? object;
}

/** Arguments as the JSON text of an object, which servers parse when they render the history. */
function soundArguments(text: string | undefined, path: () => string, adjust: Adjust): string {
  const parsed = text?.trim() ? parseJson(text) : {};
  let sound = isObject(parsed) ? parsed : { _unparsed: text };
  if (text?.includes('\\ud') || text?.includes('\\uD')) {
    checkJson(sound, path());
    sound = mapStrings(sound, (value) => value.toWellFormed());
  }
  if (text?.trim() && sound === parsed) return text;
  adjust(path(), 'changed', 'arguments must be a well-formed JSON object');
  return JSON.stringify(sound);
}

function cleanCall(given: MessageToolCall, path: () => string, adjust: Adjust): MessageToolCall {
  const call = withoutInternal(given, path, '', adjust);
  const args = soundArguments(call.function.arguments, () => `${path()}.function.arguments`, adjust);
  if (args === call.function.arguments && call.type === 'function') return call;
  return { ...call, type: 'function', function: { ...call.function, arguments: args } };
}

/** Takes internal fields off one message, and gives its content and calls their standard form. */
export function cleanMessage(given: ChatMessage, index: number, chat: boolean, adjust: Adjust): ChatMessage {
  const path = (): string => `messages[${index}]`;
  // Other protocols still have to read the replay state.
  let message = withoutInternal(given, path, chat ? '' : '_hermes', adjust);
  const content: string | readonly (ContentPart | string)[] | null | undefined = message.content;
  if (typeof content === 'object' && content?.some((part) => typeof part === 'string')) {
    const parts = content.map((part): ContentPart => (typeof part === 'string' ? { type: 'text', text: part } : part));
    message = { ...message, content: parts };
  }
  if (message.role !== 'assistant' || message.tool_calls === undefined) return message;

  const { tool_calls: calls } = message;
  if (!calls?.length) {
    const { tool_calls: _, ...rest } = message;
    adjust(`${path()}.tool_calls`, 'dropped', 'servers refuse an empty list');
    return rest;
  }
  const cleaned = calls.map((call, i) => cleanCall(call, () => `${path()}.tool_calls[${i}]`, adjust));
  return cleaned.every((call, i) => call === calls[i]) ? message : { ...message, tool_calls: cleaned };
}

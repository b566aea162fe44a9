import type { Adjust, ChatMessage, ContentPart, JsonObject, MessageToolCall } from '@hermes/provider-core';
import { asObject, isObject, parseExact, parseJson, stringifyExact } from '@hermes/provider-core/json';
import { mapList } from '../../../call/map-list.js';
import { mapStrings } from '../../../call/map-strings.js';
import { snapshot } from '../../../call/snapshot.js';

/** What agents and OpenAI's SDK keep on a message or a call. Strict servers answer "Extra inputs are not permitted". */
const INTERNAL = new Set([
  ...['finish_reason', 'tool_name', 'timestamp', 'api_content', 'effect_disposition'],
  ...['codex_reasoning_items', 'codex_message_items', 'call_id', 'response_item_id'],
  ...['annotations', 'parsed', 'parsed_arguments', 'refusal'],
]);

function withoutInternal<T extends object>(object: T, path: () => string, keep: string, adjust: Adjust): T {
  let copy: JsonObject | undefined;
  for (const key in object) {
    const unset = object[key] === null && (key === 'audio' || key === 'function_call');
    if (!unset && ((key[0] !== '_' && !INTERNAL.has(key)) || key === keep)) continue;
    copy ??= { ...(object as JsonObject) };
    delete copy[key];
    adjust(`${path()}.${key}`, 'dropped', 'it is not part of the wire format');
  }
  return (copy as T | undefined) ?? object;
}

/** Arguments as the JSON text of an object, which servers parse when they render the history. */
function soundArguments(text: string | undefined, path: () => string, adjust: Adjust): string {
  const parsed = text?.trim() ? parseJson(text) : {};
  let sound = isObject(parsed) ? parsed : { _unparsed: text };
  if (text?.includes('\\ud') || text?.includes('\\uD')) {
    // This refuses nesting too deep to walk.
    snapshot(sound, `${path()}.arguments`);
    const exact = sound === parsed ? asObject(parseExact(text)) : sound;
    const mended = mapStrings(exact, (value) => value.toWellFormed());
    if (mended !== exact) sound = mended;
  }
  if (text?.trim() && sound === parsed) return text;
  adjust(`${path()}.arguments`, 'changed', 'arguments must be a well-formed JSON object');
  return stringifyExact(sound);
}

function cleanCall(given: MessageToolCall, path: () => string, adjust: Adjust): MessageToolCall {
  const call = withoutInternal(given, path, '', adjust);
  const inner = (): string => `${path()}.function`;
  const called = withoutInternal(call.function, inner, '', adjust);
  const args = soundArguments(called.arguments, inner, adjust);
  if (called === call.function && args === called.arguments && call.type === 'function') return call;
  return { ...call, type: 'function', function: { ...called, arguments: args } };
}

/** Takes internal fields off one message, and gives its content and calls their standard form. */
export function cleanMessage(given: ChatMessage, index: number, adjust: Adjust): ChatMessage {
  const path = (): string => `messages[${index}]`;
  // The replay state stays until the protocol has read it.
  let message = withoutInternal(given, path, '_hermes', adjust);
  if (given.role === 'assistant' && typeof given.refusal === 'string' && given.refusal && !given.content?.length) {
    adjust(`${path()}.content`, 'added', 'the refusal goes as the text of the turn');
    message = { ...message, content: given.refusal };
  }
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
  const cleaned = mapList(calls, (call, i) => cleanCall(call, () => `${path()}.tool_calls[${i}]`, adjust));
  return cleaned.every((call, i) => call === calls[i]) ? message : { ...message, tool_calls: cleaned };
}

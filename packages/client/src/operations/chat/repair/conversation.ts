import type { Adjust, AssistantMessage, ChatMessage, ContentPart, ToolMessage } from '@hermes/provider-core';
import { refuse } from '@hermes/provider-core/hooks';
import {
  BLANK_PLACEHOLDER,
  type Conversation,
  type ConversationOptions,
  type Part,
  type TextPart,
  type ToolResultPart,
  type Turn,
} from '@hermes/provider-core/protocol';
import { echoText, mustEcho } from '../../../protocols/reasoning-echo.js';
import type { Draft } from '../draft.js';
import { assistantToParts, contentToParts } from './parts.js';

const CONTINUE = '(continue)';
const NO_PLACE = 'this protocol has no place for it';

/** The fields of a message that its parts stand for. */
const CARRIED = new Set(['role', 'content', 'tool_calls', 'tool_call_id', 'is_error', '_hermes']);

const text = (value: string): TextPart => ({ type: 'text', text: value });

function noteUncarried(message: ChatMessage, index: number, reasoningCarried: boolean, adjust: Adjust): void {
  for (const key in message) {
    if (CARRIED.has(key) || message[key as keyof ChatMessage] == null) continue;
    if (message.role === 'tool' ? key === 'name' : reasoningCarried && key === 'reasoning_content') continue;
    adjust(`messages[${index}].${key}`, 'dropped', NO_PLACE);
  }
}

function noteUncarriedInParts(
  parts: ContentPart[],
  index: number,
  marks: boolean,
  imageDetail: boolean,
  adjust: Adjust,
): void {
  parts.forEach((part, i) => {
    const lost = Object.keys(part).filter(
      (key) => key !== 'type' && key !== part.type && !(marks && key === 'cache_control'),
    );
    if (!imageDetail && part.type === 'image_url' && (part.image_url.detail ?? 'auto') !== 'auto')
      lost.push('image_url.detail');
    for (const key of lost) adjust(`messages[${index}].content[${i}].${key}`, 'dropped', NO_PLACE);
  });
}

function visibleParts(message: ChatMessage, index: number, adjust: Adjust): ToolResultPart['content'] {
  const parts = contentToParts(message, index, adjust);
  if (parts.length) return parts;
  adjust(`messages[${index}].content`, 'changed', 'blank content is refused, so it becomes a placeholder');
  return [text(BLANK_PLACEHOLDER)];
}

function resultPart(message: ToolMessage, index: number, name: string, adjust: Adjust): ToolResultPart {
  const content = visibleParts(message, index, adjust);
  const cache = content.find((part) => part.cache)?.cache;
  if (cache) for (const part of content) part.cache = undefined;
  return { type: 'tool_result', id: message.tool_call_id, name, content, cache, isError: message.is_error };
}

/** Turns a repaired history into alternating turns, for the protocols that are built on them. */
export function toConversation(
  messages: readonly ChatMessage[],
  options: ConversationOptions,
  draft: Draft,
): Conversation {
  const adjust = draft.adjuster('history repair');
  const echo = mustEcho(draft.profile, draft.rules) ? options.echo : undefined;
  const marks = draft.protocol.cachesPrompt !== undefined;
  const system: TextPart[] = [];
  const turns: Turn[] = [];
  const calls = new Map<string, { name: string; order: number }>();
  const results: ToolResultPart[] = [];
  /** Whether the latest assistant turn is one that the vendor paused, and goes on as it is. */
  let paused = false;
  const waiting: TextPart[] = [];

  function append(role: Turn['role'], parts: Part[]): void {
    const last = turns.at(-1);
    if (last?.role === role) for (const part of parts) last.parts.push(part);
    else if (parts.length) turns.push({ role, parts });
  }

  function addUserTurn(reason: string): void {
    adjust('messages', 'added', reason);
    append('user', [text(CONTINUE)]);
  }

  function addWaitingSystem(): void {
    if (!waiting.length) return;
    if (turns.at(-1)?.role !== 'user') addUserTurn('a system message must follow a user turn');
    append('system', waiting.splice(0));
  }

  function addSystem(message: ChatMessage, index: number): void {
    const parts = contentToParts(message, index, adjust);
    if (!parts.every((part) => part.type === 'text'))
      refuse(`messages[${index}].content`, 'must be text in a system message.');
    if (!parts.length) adjust(`messages[${index}]`, 'dropped', 'it is blank');
    else if (turns.length && options.systemTurns === 'before-assistant') for (const part of parts) waiting.push(part);
    else if (turns.length && options.systemTurns) append('system', parts);
    else {
      if (turns.length) adjust(`messages[${index}]`, 'moved', 'this protocol takes system text only at the start');
      for (const part of parts) system.push(part);
    }
  }

  /** Returns whether the turn's reasoning is among its parts. */
  function addAssistant(message: AssistantMessage, index: number): boolean {
    const parts = assistantToParts(message, index, adjust);
    if (!parts.length) {
      adjust(`messages[${index}]`, 'dropped', 'it is blank');
      return true;
    }
    addWaitingSystem();
    if (echo && turns.at(-1)?.role !== 'assistant' && !parts.some((part) => part.type === 'native'))
      parts.unshift({ type: 'native', data: echo(echoText(message)) });
    if (options.userFirst && !turns.length) addUserTurn('the conversation must open with a user turn');
    // Signed thinking must open its turn, so such a turn cannot be joined to the one before.
    if (parts[0]?.type === 'native' && turns.at(-1)?.role === 'assistant' && !paused)
      addUserTurn('two assistant turns must be kept apart');
    for (const part of parts) if (part.type === 'tool_call') calls.set(part.id, { name: part.name, order: calls.size });
    append('assistant', parts);
    paused = message._hermes?.paused === true;
    return parts.some((part) => part.type === 'native');
  }

  messages.forEach((message, position) => {
    const index = draft.origins?.[position] ?? position;
    let reasoningCarried = false;
    if (message.role === 'assistant') reasoningCarried = addAssistant(message, index);
    else if (message.role === 'user') append('user', visibleParts(message, index, adjust));
    else if (message.role !== 'tool') addSystem(message, index);
    else {
      results.push(resultPart(message, index, calls.get(message.tool_call_id)?.name ?? '', adjust));
      if (messages[position + 1]?.role !== 'tool') {
        const order = ({ id }: ToolResultPart): number => calls.get(id)?.order ?? 0;
        const sorted = results.splice(0).sort((a, b) => order(a) - order(b));
        // A cache marker can be a block of its own, which must not come between the results.
        const cache = sorted.find((part) => part.cache)?.cache;
        if (cache) for (const part of sorted) part.cache = part === sorted.at(-1) ? cache : undefined;
        append('user', sorted);
      }
    }
    noteUncarried(message, index, reasoningCarried, adjust);
    if (Array.isArray(message.content))
      noteUncarriedInParts(message.content, index, marks, options.imageDetail ?? false, adjust);
  });

  if (!turns.length || (options.userLast && turns.at(-1)?.role !== 'user' && !paused))
    addUserTurn('the conversation must end with a user turn');
  addWaitingSystem();
  return { system, turns };
}

import type { CacheControl, ChatMessage, ModelRules } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import { isBlank } from '@hermes/provider-core/protocol';
import { adjuster, type Session } from '../../../attempt/attempt.js';
import { originOf } from './origins.js';

/** With one on the system message, these make the four markers that servers allow. */
const RECENT_MARKERS = 3;

function wanted(messages: readonly ChatMessage[], session: Session, rules: ModelRules): boolean {
  const { model, protocol, target, context, state } = session;
  const caches =
    protocol.cachesPrompt?.(rules) ||
    target.profile.promptCacheModels?.some((part) => model.toLowerCase().includes(part));
  if (!caches) return false;
  // Writing to the cache costs extra, which a single question never earns back.
  return Boolean(state.options.promptCache ?? (context.sessionId || messages.some(({ role }) => role === 'assistant')));
}

const isSystem = ({ role }: ChatMessage): boolean => role === 'system' || role === 'developer';

/** Only Chat Completions can send a marker that stands on the message and not on one of its parts. */
function hasMarker(message: ChatMessage, { context }: Session): boolean {
  if (context.apiMode === 'chat_completions' && 'cache_control' in message) return true;
  return Array.isArray(message.content) && message.content.some((part) => part.cache_control);
}

/** Marks the system message and the last three others for the prompt cache, unless the caller has placed markers. */
export function markCache(
  messages: readonly ChatMessage[],
  session: Session,
  rules: ModelRules,
  toolsMarked: boolean,
): readonly ChatMessage[] {
  if (!wanted(messages, session, rules) || toolsMarked || messages.some((message) => hasMarker(message, session)))
    return messages;
  const option = session.state.options.promptCache;
  const marker: CacheControl =
    typeof option === 'object' ? { type: 'ephemeral', ttl: option.ttl } : { type: 'ephemeral' };
  const marked = [...messages];

  function mark(index: number): boolean {
    const message = messages[index];
    const parts = contentParts(message?.content);
    const last = parts.findLastIndex((part) => part.type !== 'text' || !isBlank(part.text));
    const part = parts[last];
    // Wrapping a tool message's string would make the list that some servers refuse.
    const mustStayString =
      message?.role === 'tool' &&
      session.context.apiMode === 'chat_completions' &&
      !session.target.profile.supportsVisionToolMessages;
    if (!message || !part || mustStayString) return false;
    marked[index] = { ...message, content: parts.with(last, { ...part, cache_control: marker }) };
    adjuster(session, 'prompt cache')(`messages[${originOf(session, index)}].content`, 'added', 'a cache marker');
    return true;
  }

  mark(messages.findIndex((message) => !isSystem(message)) - 1);
  for (let index = messages.length - 1, left = RECENT_MARKERS; index >= 0 && left > 0; index--) {
    if (!isSystem(messages[index] as ChatMessage) && mark(index)) left--;
  }
  return marked;
}

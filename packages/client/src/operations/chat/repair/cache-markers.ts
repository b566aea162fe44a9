import type { CacheControl, ChatMessage } from '@hermes/provider-core';
import { contentParts } from '@hermes/provider-core/hooks';
import { isBlank } from '@hermes/provider-core/protocol';
import type { Draft } from '../draft.js';

/** With one on the system message, these make the four markers that servers allow. */
const RECENT_MARKERS = 3;

function wanted(messages: readonly ChatMessage[], draft: Draft): boolean {
  const {
    model,
    protocol,
    profile,
    rules,
    attempt: { context, state },
  } = draft;
  const caches =
    protocol.cachesPrompt?.(rules) || profile.promptCacheModels?.some((part) => model.toLowerCase().includes(part));
  if (!caches) return false;
  // Writing to the cache costs extra, which a single question never earns back.
  return Boolean(state.options.promptCache ?? (context.sessionId || messages.some(({ role }) => role === 'assistant')));
}

const isSystem = ({ role }: ChatMessage): boolean => role === 'system' || role === 'developer';

function hasMarker(message: ChatMessage, { protocol }: Draft): boolean {
  if (protocol.cacheMarkers?.isMarked(message)) return true;
  return Array.isArray(message.content) && message.content.some((part) => part.cache_control);
}

/** Marks the system message and the last three others for the prompt cache, unless the caller has placed markers. */
export function markCache(
  messages: readonly ChatMessage[],
  draft: Draft,
  toolsMarked: boolean,
): readonly ChatMessage[] {
  if (!wanted(messages, draft) || toolsMarked || messages.some((message) => hasMarker(message, draft))) return messages;
  const option = draft.attempt.state.options.promptCache;
  const marker: CacheControl =
    typeof option === 'object' ? { type: 'ephemeral', ttl: option.ttl } : { type: 'ephemeral' };
  const marked = [...messages];

  function mark(index: number): boolean {
    const message = messages[index];
    const parts = contentParts(message?.content);
    const last = parts.findLastIndex((part) => part.type !== 'text' || !isBlank(part.text));
    const part = parts[last];
    if (!message || !part || draft.protocol.cacheMarkers?.canMark(message, draft.profile) === false) return false;
    marked[index] = { ...message, content: parts.with(last, { ...part, cache_control: marker }) };
    draft.adjuster('prompt cache')(`messages[${draft.origins?.[index] ?? index}].content`, 'added', 'a cache marker');
    return true;
  }

  mark(messages.findIndex((message) => !isSystem(message)) - 1);
  for (let index = messages.length - 1, left = RECENT_MARKERS; index >= 0 && left > 0; index--) {
    if (!isSystem(messages[index] as ChatMessage) && mark(index)) left--;
  }
  return marked;
}

import type { ChatMessage } from '@hermes/provider-core';
import type { TracedHistory } from '@hermes/provider-core/protocol';
import { mapList } from '../../../call/map-list.js';
import type { Draft } from '../draft.js';
import { cleanMessage } from './clean.js';
import { noteImages } from './media.js';
import { relabelImages } from './media-types.js';
import { pairCalls } from './pair-calls.js';
import { fitReplay } from './replay.js';

/**
 * Makes a history fit one target, copying only what changes. Each message is repaired from itself and those before
 * it, so a growing history keeps its prefix and the vendor's cache still hits.
 */
export function repairHistory(given: readonly ChatMessage[], draft: Draft): TracedHistory {
  const { profile, protocol, rules } = draft;
  const adjust = draft.adjuster('history repair');
  const cleaned = mapList(given, (original, i) => {
    const replayable = original.role === 'assistant' ? fitReplay(original, i, draft, rules, adjust) : original;
    const message = relabelImages(cleanMessage(replayable, i, adjust), i, adjust);
    return rules.textOnly && !profile.supportsVision ? noteImages(message, i, draft) : message;
  });
  const { toolCallIds } = protocol;
  const idRules = [profile.toolCallIds, typeof toolCallIds === 'function' ? toolCallIds(rules) : toolCallIds];
  let history = pairCalls(cleaned, idRules, adjust);
  history = protocol.repairHistory?.(history, { profile, rules, adjust }) ?? history;
  for (const concession of draft.concessions)
    history = concession.history?.(history, draft.adjuster('recovery')) ?? history;
  return history;
}

/** A history without the fields that OpenAI's format lacks, for a protocol that sends messages as they are. */
export function withoutReplayState(messages: readonly ChatMessage[]): readonly ChatMessage[] {
  const holdsOurs = (message: ChatMessage): boolean => '_hermes' in message || 'is_error' in message;
  if (!messages.some(holdsOurs)) return messages;
  return mapList(messages, (message) => {
    if (!holdsOurs(message)) return message;
    const { _hermes, is_error, ...rest } = message as ChatMessage & { _hermes?: unknown; is_error?: boolean };
    return rest as ChatMessage;
  });
}

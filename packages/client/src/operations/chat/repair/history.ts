import type { ChatMessage, ModelRules } from '@hermes/provider-core';
import { adjuster, type Session } from '../../../attempt/attempt.js';
import { withoutBlanks } from './blanks.js';
import { cleanMessage } from './clean.js';
import { moveToolMedia, noteImages } from './media.js';
import { keepOrigins } from './origins.js';
import { pairCalls } from './pair-calls.js';
import { echoReasoning, fitReplay } from './replay.js';

/**
 * Makes a history fit one target, whatever its protocol, copying only what changes. Each message is repaired from
 * itself and those before it, so a growing history keeps its prefix and the vendor's cache still hits.
 */
export function repairHistory(
  history: readonly ChatMessage[],
  session: Session,
  rules: ModelRules,
): readonly ChatMessage[] {
  const adjust = adjuster(session, 'history repair');
  const { profile } = session.target;
  const chat = session.context.apiMode === 'chat_completions';

  const cleaned = history.map((given, i) => {
    let message = given;
    if (message.role === 'assistant') {
      message = fitReplay(message, i, session, rules, adjust);
      if (chat) message = echoReasoning(message, i, profile, rules, adjust);
    }
    message = cleanMessage(message, i, chat, rules, adjust);
    if (rules.textOnly && !profile.supportsVision) message = noteImages(message, i, session);
    return chat ? withoutBlanks(message, i, rules, adjust) : message;
  });
  const idRules = [profile.toolCallIds, chat ? rules.toolCallIds : undefined, session.protocol.toolCallIds as never];
  const paired = pairCalls(cleaned, idRules, adjust);
  return keepOrigins(session, chat ? moveToolMedia(paired, session, rules) : paired);
}

import type { Adjust, AssistantMessage, ModelRules, ReplayState } from '@hermes/provider-core';
import { asObject, asString } from '@hermes/provider-core/json';
import { without } from '../../../protocols/reasoning-echo.js';
import type { Draft } from '../draft.js';
import { withAwaitedCalls } from './awaited-calls.js';
import { withNotes } from './notes.js';

/** Who answers this attempt, as a reply's replay state records it. */
export function issuerOf({ attempt: { endpoint, context }, profile, model }: Draft): ReplayState {
  const host = endpoint.anyUrl ? { host: new URL(context.baseUrl).host } : undefined;
  return { v: 1, provider: profile.name, ...host, apiMode: context.apiMode, model };
}

function withoutThoughtSignatures(
  message: AssistantMessage,
  index: number,
  reason: string,
  adjust: Adjust,
): AssistantMessage {
  const rest = without(message, ['extra_content'], index, reason, adjust);
  if (!rest.tool_calls?.some((call) => call.extra_content)) return rest;
  const calls = rest.tool_calls.map(({ extra_content: signature, ...call }, i) => {
    if (signature) adjust(`messages[${index}].tool_calls[${i}].extra_content`, 'dropped', reason);
    return call;
  });
  return { ...rest, tool_calls: calls };
}

/** Whether a model can read another's reasoning. One that never thinks refuses it, and an unknown family proves nothing. */
function isKin(issuer: string, { model, rules, attempt }: Draft): boolean {
  if (issuer === model) return true;
  const { family, thinking } = attempt.endpoint.rulesOf(issuer);
  return family !== undefined && family === rules.family && (rules.thinking !== 'never' || thinking === 'never');
}

/** What an assistant turn holds that only its issuer can verify. */
export function signatureOf(message: AssistantMessage): object | undefined {
  return (
    message._hermes ??
    message.reasoning_details ??
    message.extra_content ??
    message.tool_calls?.find((call) => call.extra_content)
  );
}

/** Keeps an assistant turn's signatures only for the provider and model family that can verify them. Others get it in words. */
export function fitReplay(
  message: AssistantMessage,
  index: number,
  draft: Draft,
  rules: ModelRules,
  adjust: Adjust,
): AssistantMessage {
  if (!signatureOf(message)) return message;

  let reason = 'only its issuer can verify it';
  let kept = message;
  const state = message._hermes && asObject(message._hermes);
  const issuer = issuerOf(draft);
  const sameFamily = !state || isKin(asString(state.model), draft);
  if (!sameFamily)
    kept = without(kept, ['reasoning_content', 'reasoning'], index, 'it came from another model', adjust);

  if (
    !state ||
    (sameFamily && state.v === issuer.v && state.provider === issuer.provider && state.host === issuer.host)
  ) {
    if (!draft.concessions.some((one) => one.dropsSignatures)) {
      // A signature of unknown origin in `extra_content` is Gemini's.
      if (!state) return rules.family === 'gemini' ? kept : withoutThoughtSignatures(kept, index, reason, adjust);
      if (state.apiMode === issuer.apiMode && draft.protocol.replaysBlocks)
        return withAwaitedCalls(kept, draft.protocol);
      if (state.apiMode !== issuer.apiMode && state.steps) kept = without(kept, ['_hermes'], index, reason, adjust);
      return withNotes(kept, state, index, adjust);
    }
    reason = 'the server refused a signature';
  }
  kept = without(kept, ['_hermes', 'reasoning_details', 'images'], index, reason, adjust);
  return withNotes(withoutThoughtSignatures(kept, index, reason, adjust), state, index, adjust);
}

import type { Adjust, AssistantMessage, ModelRules, ProviderProfile, ReplayState } from '@hermes/provider-core';
import { modelRules } from '@hermes/provider-core/hooks';
import { asObject, asString } from '@hermes/provider-core/json';
import type { Session } from '../../../attempt/attempt.js';

type Field = keyof AssistantMessage;

/** Who answers this session, as a reply's replay state records it. */
export function issuerOf({ target, context, model }: Session): ReplayState {
  const host = target.anyUrl ? { host: new URL(context.baseUrl).host } : undefined;
  return { v: 1, provider: target.profile.name, ...host, apiMode: context.apiMode, model };
}

function without(
  message: AssistantMessage,
  fields: Field[],
  index: number,
  reason: string,
  adjust: Adjust,
): AssistantMessage {
  let copy: AssistantMessage | undefined;
  for (const field of fields) {
    if (message[field] === undefined) continue;
    copy ??= { ...message };
    delete copy[field];
    adjust(`messages[${index}].${field}`, 'dropped', reason);
  }
  return copy ?? message;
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
function isKin(issuer: string, model: string, rules: ModelRules): boolean {
  if (issuer === model) return true;
  const { family, thinking } = modelRules(issuer);
  return family !== undefined && family === rules.family && (rules.thinking !== 'never' || thinking === 'never');
}

/** Keeps an assistant turn's signatures only for the provider and model family that can verify them. */
export function fitReplay(
  message: AssistantMessage,
  index: number,
  session: Session,
  rules: ModelRules,
  adjust: Adjust,
): AssistantMessage {
  const signed =
    message._hermes ??
    message.reasoning_details ??
    message.extra_content ??
    message.tool_calls?.find((call) => call.extra_content);
  if (!signed) return message;

  let reason = 'only its issuer can verify it';
  let kept = message;
  const state = message._hermes && asObject(message._hermes);
  const issuer = issuerOf(session);
  const sameFamily = !state || isKin(asString(state.model), session.model, rules);
  if (!sameFamily)
    kept = without(kept, ['reasoning_content', 'reasoning'], index, 'it came from another model', adjust);

  if (
    !state ||
    (sameFamily && state.v === issuer.v && state.provider === issuer.provider && state.host === issuer.host)
  ) {
    if (session.concessions.allows('signatures')) {
      // A signature of unknown origin in `extra_content` is Gemini's.
      if (!state) return rules.family === 'gemini' ? kept : withoutThoughtSignatures(kept, index, reason, adjust);
      return state.apiMode === issuer.apiMode || !state.steps
        ? kept
        : without(kept, ['_hermes'], index, reason, adjust);
    }
    reason = 'the server refused a signature';
  }
  return withoutThoughtSignatures(
    without(kept, ['_hermes', 'reasoning_details'], index, reason, adjust),
    index,
    reason,
    adjust,
  );
}

export function mustEcho({ reasoningEcho }: ProviderProfile, rules: ModelRules): boolean {
  return reasoningEcho ? reasoningEcho === 'required' : rules.echoesReasoning === true;
}

/** The reasoning that a turn must carry. An empty one is refused, and `reasoning` beside a call is another model's. */
export function echoText(message: AssistantMessage): string {
  const promoted = message.reasoning_content == null && !message.tool_calls?.length ? message.reasoning : undefined;
  return asString(message.reasoning_content) || asString(promoted) || ' ';
}

/** Chat Completions: some servers answer 400 to a turn without `reasoning_content`, and others to one with it. */
export function echoReasoning(
  message: AssistantMessage,
  index: number,
  profile: ProviderProfile,
  rules: ModelRules,
  adjust: Adjust,
): AssistantMessage {
  if (!mustEcho(profile, rules)) {
    return without(
      message,
      ['reasoning_content', 'reasoning'],
      index,
      'the server does not take reasoning back',
      adjust,
    );
  }
  const text = echoText(message);
  const rest = without(message, ['reasoning'], index, 'the server reads reasoning_content', adjust);
  if (text === message.reasoning_content) return rest;
  adjust(`messages[${index}].reasoning_content`, 'added', 'the server wants it on every assistant turn');
  return { ...rest, reasoning_content: text };
}

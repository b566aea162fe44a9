import { asObject, compact, type JsonObject } from '../json.js';
import type { ChatMessage, MessageToolCall } from '../messages.js';
import { type Reasoning, reasoningSetting } from '../models/effort.js';
import { GEMINI_SIGNATURE_BYPASS, geminiThinking } from '../models/gemini-thinking.js';
import type { HookContext, ProfileInput } from '../profile/types.js';

const isSigned = (call: MessageToolCall): boolean => Boolean(asObject(call.extra_content?.google).thought_signature);

/** Gemini 3 answers 400 to a turn whose first call has no thought signature, as when another model made it. */
function prepareBody(body: JsonObject, context: HookContext): JsonObject {
  if (context.apiMode !== 'chat_completions' || !context.rules.signsToolCalls) return body;
  const given = body.messages as ChatMessage[];
  const messages = given.map((message, i) => {
    if (message.role !== 'assistant') return message;
    const [first, ...rest] = message.tool_calls ?? [];
    if (!first || isSigned(first)) return message;
    context.adjust(`messages[${i}].tool_calls[0].extra_content`, 'added', 'an unsigned call needs the bypass value');
    const extra_content = { ...first.extra_content, google: { thought_signature: GEMINI_SIGNATURE_BYPASS } };
    return { ...message, tool_calls: [{ ...first, extra_content }, ...rest] };
  });
  return messages.every((message, i) => message === given[i]) ? body : { ...body, messages };
}

/** The level that stands for "on", and for "medium" on a model that has only low and high. */
function withLevel({
  model,
  rules,
  reasoning: fitted,
  requestedReasoning,
  adjust,
}: HookContext): Reasoning | undefined {
  // The request's own "off" is kept, since it also hides the thoughts.
  const reasoning = fitted && requestedReasoning;
  const setting = reasoningSetting(reasoning);
  if (rules.thinking !== 'level') return reasoning;
  if (setting === 'on') return { effort: /pro/i.test(rules.like ?? model) ? 'low' : 'medium' };
  if (setting !== 'medium' || rules.efforts?.includes('medium')) return reasoning;
  adjust('reasoning.effort', 'changed', 'this model has no medium level, so it gets low');
  return { effort: 'low' };
}

/** The endpoint reads its own settings from a body key that is literally named `extra_body`. */
function buildExtraBody(context: HookContext): JsonObject | undefined {
  const { rules } = context;
  if (context.apiMode !== 'chat_completions' || !/gemini/i.test(rules.like ?? context.model)) return undefined;
  const thinking = geminiThinking(rules, withLevel(context), () => {});
  if (!thinking) return undefined;
  const { includeThoughts, thinkingLevel, thinkingBudget } = thinking;
  const ownBudget = includeThoughts && rules.thinksByDefault !== false;
  if (ownBudget && thinkingBudget !== undefined)
    context.adjust('reasoning.effort', 'dropped', 'this model has no levels and picks its own thinking budget');
  const config = compact({
    include_thoughts: includeThoughts,
    thinking_level: thinkingLevel,
    thinking_budget: ownBudget ? undefined : thinkingBudget,
  });
  return { extra_body: { google: { thinking_config: config } } };
}

/** Hooks to spread into a profile that reaches Gemini models through Google's Chat Completions endpoint. */
export const geminiChatHooks: Required<Pick<ProfileInput, 'prepareBody' | 'buildExtraBody'>> = {
  prepareBody,
  buildExtraBody,
};

import type { JsonObject } from '../json.js';
import type { HookContext, ProfileInput } from '../profile/types.js';

/** From GPT-5.4 on, Chat Completions answers 400 to function tools while the model reasons. */
function prepareBody(body: JsonObject, { apiMode, rules, adjust }: HookContext): JsonObject {
  if (apiMode !== 'chat_completions' || !body.tools || !rules.chatToolsRefuseReasoning) return body;
  const reasons = body.reasoning_effort ? body.reasoning_effort !== 'none' : rules.thinksByDefault;
  if (!reasons || !rules.efforts?.includes('none')) return body;
  adjust('reasoning_effort', 'changed', 'this model takes tools beside reasoning only on the Responses protocol');
  return { ...body, reasoning_effort: 'none' };
}

/** Hooks to spread into a profile that reaches GPT models through OpenAI's own Chat Completions endpoint. */
export const openAiChatHooks: Required<Pick<ProfileInput, 'prepareBody'>> = { prepareBody };

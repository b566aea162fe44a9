import type { Conversation } from '../conversation.js';
import type { JsonObject } from '../json.js';
import type { ProtocolRequest } from '../protocol.js';
import { clampEffort, effortRange, reasoningSetting, thinkingBudget, wantedEffort } from './effort.js';

const LEAST_BUDGET = 1024;
const ROOM_TO_ANSWER = 4096;

export interface ClaudeThinking {
  thinking?: JsonObject;
  effort?: string;
  /** The caller's fields, less those that thinking rules out. */
  fields: ProtocolRequest['fields'];
}

/** Whether the open tool loop began without a thinking block, as it does when another model began it. */
function loopBeganUnsigned({ turns }: Conversation): boolean {
  const asked = turns.findLastIndex((turn) => turn.role === 'user' && turn.parts[0]?.type !== 'tool_result');
  const opening = turns[asked + 1];
  return opening !== undefined && opening.parts[0]?.type !== 'native';
}

/** Why thinking cannot be on for this request, if it cannot. */
function obstacle(
  { rules, fields, maxTokens = Infinity }: ProtocolRequest,
  conversation: Conversation,
): string | undefined {
  if (rules.thinking === 'never') return 'this model does not think';
  if (rules.thinking === 'adaptive') return undefined;
  if (fields.tool_choice === 'required' || typeof fields.tool_choice === 'object')
    return 'budget thinking rules out a forced tool';
  if (maxTokens <= LEAST_BUDGET) return `thinking needs max_tokens above ${LEAST_BUDGET}`;
  if (rules.family === 'claude' && loopBeganUnsigned(conversation)) return 'this turn began without signed thinking';
  return undefined;
}

/** The thinking fields of Anthropic's request format, made to agree with the rest of the request on any route. */
export function claudeThinking(request: ProtocolRequest, conversation: Conversation): ClaudeThinking {
  const { rules, adjust, maxTokens = Infinity } = request;
  const setting = reasoningSetting(request.reasoning);
  if (setting === 'unset') return { fields: request.fields };
  const efforts = rules.efforts ?? effortRange('none', 'max');
  const stops = efforts.includes('none') && !rules.alwaysThinks;
  if (setting === 'off' && stops && rules.thinking !== 'never')
    return { thinking: { type: 'disabled' }, fields: request.fields };
  const reason = obstacle(request, conversation);
  if (reason) {
    adjust('reasoning', 'dropped', reason);
    return { fields: request.fields };
  }

  const fields = { ...request.fields };
  for (const name of ['temperature', 'top_p', 'top_k'] as const) {
    if (fields[name] === undefined) continue;
    delete fields[name];
    adjust(name, 'dropped', 'it cannot be set while the model thinks');
  }
  if (rules.thinking === 'adaptive') {
    // The protocol has no effort below `low`.
    const levels = efforts.filter((effort) => effort !== 'none' && effort !== 'minimal');
    const effort =
      setting === 'on' ? undefined : clampEffort(wantedEffort(setting), levels, setting === 'off' ? undefined : adjust);
    return { thinking: { type: 'adaptive', ...(setting !== 'off' && { display: 'summarized' }) }, effort, fields };
  }
  const wanted = setting === 'off' ? LEAST_BUDGET : (request.reasoning?.budget ?? thinkingBudget(setting));
  // A caller who names the budget has decided how much room the answer needs.
  const most = request.reasoning?.budget ? maxTokens - 1 : Math.max(maxTokens - ROOM_TO_ANSWER, maxTokens >> 1);
  const budget = Math.max(LEAST_BUDGET, Math.min(wanted, most));
  if (budget < wanted) adjust('reasoning.effort', 'changed', `the budget is cut to ${budget} to fit under max_tokens`);
  return { thinking: { type: 'enabled', budget_tokens: budget }, fields };
}

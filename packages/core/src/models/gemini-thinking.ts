import type { Adjust } from '../request.js';
import { clampEffort, type Reasoning, reasoningSetting, thinkingBudget, wantedEffort } from './effort.js';
import type { ModelRules } from './types.js';

/** Google's documented stand-in for the signature of a call that another model made. */
export const GEMINI_SIGNATURE_BYPASS = 'skip_thought_signature_validator';

export interface GeminiThinking {
  includeThoughts: boolean;
  thinkingLevel?: string;
  thinkingBudget?: number;
}

/** Gemini's `thinkingConfig`. Hidden thoughts are still billed, so "off" asks for the least that the model allows. */
export function geminiThinking(
  rules: ModelRules,
  reasoning: Reasoning | undefined,
  adjust: Adjust,
): GeminiThinking | undefined {
  const setting = reasoningSetting(reasoning);
  if (setting === 'unset') return undefined;
  const { thinking, efforts = [] } = rules;
  if (thinking !== 'level' && thinking !== 'budget') {
    adjust('reasoning', 'dropped', 'this model takes no thinking settings');
    return undefined;
  }
  if (thinking === 'budget' && setting !== 'off' && reasoning?.budget)
    return { includeThoughts: true, thinkingBudget: reasoning.budget };
  if (setting === 'on' && rules.thinksByDefault !== false) return { includeThoughts: true };
  const includeThoughts = setting !== 'off';
  const effort = clampEffort(wantedEffort(setting), efforts);
  if (thinking === 'level') return { includeThoughts, thinkingLevel: effort };
  // 2.5 Flash stops at 0; 2.5 Pro cannot go under 128.
  const least = effort === 'none' ? 0 : 128;
  return { includeThoughts, thinkingBudget: includeThoughts ? thinkingBudget(effort) : least };
}

import type { JsonObject } from '../json.js';
import type { Effort } from '../models/effort.js';
import type { ReasoningRule } from '../profile/types.js';

/** The `thinking` switch that several vendors add to Chat Completions, for use in a `ReasoningRule`. */
export const THINKING_ON: JsonObject = { thinking: { type: 'enabled' } };

/** The opposite of `THINKING_ON`. */
export const THINKING_OFF: JsonObject = { thinking: { type: 'disabled' } };

/** OpenAI's `reasoning_effort` field, for use in a `ReasoningRule`. */
export const REASONING_EFFORT: JsonObject = { reasoning_effort: '$effort' };

/**
 * The rule for a model that takes `reasoning_effort`. `efforts` runs from least to most, and "off" sends the least.
 * With none given, the model's own rules say which it takes.
 * @example { models: /gpt-oss/, ...effortRule('low', 'medium', 'high') }
 */
export function effortRule(...efforts: Effort[]): ReasoningRule {
  return {
    ...(efforts.length > 0 && { efforts }),
    off: REASONING_EFFORT,
    on: REASONING_EFFORT,
    effort: REASONING_EFFORT,
  };
}

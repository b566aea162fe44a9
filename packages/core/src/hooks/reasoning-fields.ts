import type { JsonObject } from '../json.js';

/** The `thinking` switch that several vendors add to Chat Completions, for use in a `ReasoningRule`. */
export const THINKING_ON: JsonObject = { thinking: { type: 'enabled' } };

/** The opposite of `THINKING_ON`. */
export const THINKING_OFF: JsonObject = { thinking: { type: 'disabled' } };

/** OpenAI's `reasoning_effort` field, for use in a `ReasoningRule`. */
export const REASONING_EFFORT: JsonObject = { reasoning_effort: '$effort' };

// Helpers for a profile's fields and hooks.
export { BoundedCache, CacheByOwner } from '../cache.js';
export { messageOf, refuse } from '../errors.js';
export { type CapabilityQuery, capabilityLookup, REASONING_UNKNOWN } from '../hooks/capability-lookup.js';
export { hyphenateClaudeIds } from '../hooks/claude-ids.js';
export { geminiChatHooks } from '../hooks/gemini-chat.js';
export { localServer } from '../hooks/local-server.js';
export { openAiChatHooks } from '../hooks/openai-chat.js';
export { effortRule, REASONING_EFFORT, THINKING_OFF, THINKING_ON } from '../hooks/reasoning-fields.js';
export { type Expiring, renewalTime, TokenCache } from '../hooks/token-cache.js';
export { contentParts, contentText } from '../messages.js';
export {
  clampEffort,
  EFFORTS,
  effortForBudget,
  effortRange,
  reasoningSetting,
  wantedEffort,
} from '../models/effort.js';
export * from '../url.js';
export { isOlderVersion } from '../version.js';

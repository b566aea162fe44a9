export { type CredentialStore, type KeyRequest, keyFromEnv, needsKey } from './credentials.js';
export { type Attempt, type ErrorDetails, type ErrorKind, messageOf, ProviderError, refuse } from './errors.js';
export { type CapabilityQuery, capabilityLookup, REASONING_UNKNOWN } from './hooks/capability-lookup.js';
export { hyphenateClaudeIds } from './hooks/claude-ids.js';
export { geminiChatHooks } from './hooks/gemini-chat.js';
export { effortRule, REASONING_EFFORT, THINKING_OFF, THINKING_ON } from './hooks/reasoning-fields.js';
export * from './json.js';
export * from './messages.js';
export { type ClaudeThinking, claudeThinking } from './models/claude-thinking.js';
export * from './models/effort.js';
export * from './models/gemini-thinking.js';
export * from './models/output-format.js';
export * from './models/rules.js';
export { defineProvider, hostnamesOf, isProfile } from './profile/define.js';
export { extendProvider, NO_CREDENTIALS } from './profile/extend.js';
export * from './profile/types.js';
export * from './protocol.js';
export {
  addBundledProviders,
  defaultRegistry,
  getProviderProfile,
  listProviders,
  registerProvider,
} from './registry/default.js';
export { createRegistry } from './registry/registry.js';
export { splitModel } from './registry/split-model.js';
export type * from './registry/types.js';
export type * from './request.js';
export type * from './result.js';
export * from './schema/keywords.js';
export * from './schema/map-schema.js';
export { didYouMean } from './suggest.js';
export * from './url.js';

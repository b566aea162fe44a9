// The contract that every provider package depends on. Helpers for authors are in the subpaths, under `exports/`.
export type { CredentialStore, KeyRequest } from './credential-store.js';
export { type Attempt, type ErrorDetails, type ErrorKind, ProviderError } from './errors.js';
export type * from './forwarded.js';
export type { Awaitable, JsonObject } from './json.js';
export type {
  AssistantMessage,
  CacheControl,
  ChatMessage,
  ContentPart,
  MessageContent,
  MessageToolCall,
  PromptMessage,
  ReplayState,
  ReplayStep,
  ToolMessage,
} from './messages.js';
export type { Effort, Reasoning, ReasoningSetting } from './models/effort.js';
export type * from './models/known.js';
export type { ModelFamily, ModelRule, ModelRules } from './models/types.js';
export { OMIT_TEMPERATURE } from './profile/constants.js';
export { defineProvider } from './profile/define.js';
export { extendProvider } from './profile/extend.js';
export type * from './profile/types.js';
export type { Protocol } from './protocol.js';
export {
  addBundledProviders,
  defaultRegistry,
  getProviderProfile,
  listProviders,
  registerProvider,
} from './registry/default.js';
export { createRegistry } from './registry/registry.js';
export type * from './registry/types.js';
export type * from './reply-parts.js';
export type * from './request.js';
export type * from './request-input.js';
export type * from './result.js';
export type * from './vendor-tools.js';

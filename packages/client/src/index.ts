export type { ChatMessage, ChatRequest, ChatResult, StreamEvent, Tool } from '@hermes/provider-core';
export { ProviderError } from '@hermes/provider-core';
export type { Stream } from './call/event-stream.js';
export type { ClientEvent } from './call/events.js';
export type { AttemptInfo, CallInfo, Middleware } from './call/middleware.js';
export type { Alias, AliasTarget, CallOptions, ClientOptions, Fallback, ProviderSettings } from './call/options.js';
export type { Cooldown, Store } from './call/store.js';
export type { ChatStream, PartialReply } from './chat-client.js';
export { type Client, createClient } from './client.js';
export type { BuildOptions, BuiltRequest } from './operations/chat/dry-run.js';
export type { EmbedRequest, EmbedResult } from './operations/embed/embed.js';
export type { ListOptions } from './operations/list-models.js';
export type { ObjectRequest, ObjectResult } from './operations/object.js';
export {
  defineTool,
  type RunEvent,
  type RunnableTool,
  type RunRequest,
  type RunResult,
  type ToolContext,
} from './operations/run/types.js';
export type { Infer, Schema, StandardSchema } from './operations/schema/types.js';
export type { PossibleTarget } from './operations/targets-of.js';

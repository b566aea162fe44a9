export type { ChatMessage, ChatRequest, ChatResult, StreamEvent, Tool } from '@hermes/provider-core';
export { ProviderError } from '@hermes/provider-core';
export type { Stream } from './call/event-stream.js';
export type { CallOptions, ClientEvent, ClientOptions, Fallback, ProviderSettings } from './call/options.js';
export { type ChatStream, type Client, createClient } from './client.js';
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

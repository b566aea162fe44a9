export type { ChatMessage, ChatRequest, ChatResult, StreamEvent, Tool } from '@hermes/provider-core';
export { ProviderError } from '@hermes/provider-core';
export { type ChatStream, type Client, createClient } from './client.js';
export type { BuildOptions, BuiltRequest } from './operations/dry-run.js';
export type { EmbedRequest, EmbedResult } from './operations/embed.js';
export type { ListOptions } from './operations/list-models.js';
export type { ObjectRequest, ObjectResult } from './operations/object.js';
export {
  defineTool,
  type RunEvent,
  type RunnableTool,
  type RunRequest,
  type RunResult,
  type ToolContext,
} from './operations/run-types.js';
export type { CallOptions, ClientEvent, ClientOptions, Fallback, ProviderSettings } from './options.js';
export type { Stream } from './response/event-stream.js';
export type { Infer, Schema, StandardSchema } from './schema/types.js';

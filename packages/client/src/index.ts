export type { ChatInput, ChatMessage, ChatRequest, ChatResult, StreamEvent, Tool } from '@hermes/provider-core';
export { ProviderError } from '@hermes/provider-core';
// This also brings the known ids and options into a user's compilation.
export type { ModelIds } from '@hermes/provider-models';
export type { Stream } from './call/event-stream.js';
export type { ClientEvent } from './call/events.js';
export type { AttemptInfo, CallInfo, Middleware, ToolInfo } from './call/middleware.js';
export type { Alias, AliasTarget, CallOptions, ClientOptions, Fallback, ProviderSettings } from './call/options.js';
export type { Cooldown, Store } from './call/store.js';
export type { ChatStream } from './chat-client.js';
export { type Client, createClient } from './client.js';
export type { ObjectStream, RunStream } from './operations/agent-methods.js';
export type { BuildOptions, BuiltRequest } from './operations/chat/dry-run.js';
export type { PartialReply } from './operations/chat/partial-reply.js';
export type {
  EmbedOptions,
  EmbedRequest,
  EmbedResult,
  FileInput,
  GeneratedImage,
  ImageRequest,
  ImageResult,
  OperationOptions,
  OperationResult,
  Progress,
  RerankRequest,
  RerankResult,
  SpeechRequest,
  SpeechResult,
  TranscribeRequest,
  TranscribeResult,
} from './operations/codecs/types.js';
export type { TokenCount } from './operations/count/types.js';
export type { ModelExplanation } from './operations/explain-model.js';
export type { ListOptions } from './operations/list-models.js';
export type * from './operations/object/types.js';
export { type McpClient, type McpOptions, type McpToolInfo, mcpTools } from './operations/run/mcp.js';
export type * from './operations/run/types.js';
export { defineTool } from './operations/run/types.js';
export type { Infer, Schema, StandardSchema } from './operations/schema/types.js';
export type { PossibleTarget } from './operations/targets-of.js';

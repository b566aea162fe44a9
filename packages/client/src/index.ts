export type { ChatMessage, ChatRequest, ChatResult, StreamEvent, Tool } from '@hermes/provider-core';
export { ProviderError } from '@hermes/provider-core';
export { type ChatStream, type Client, createClient } from './client.js';
export type { BuildOptions, BuiltRequest } from './operations/dry-run.js';
export type { ListOptions } from './operations/list-models.js';
export type { CallOptions, ClientEvent, ClientOptions, Fallback, ProviderSettings } from './options.js';
export type { Stream } from './response/event-stream.js';

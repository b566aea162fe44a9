import type { ChatMessage, ChatRequest, ChatResult, JsonObject, StreamEvent } from '@hermes/provider-core';
import type { Infer, Schema } from '../schema/types.js';

export interface ToolContext {
  toolCallId: string;
  /** Fires when the run is aborted, or its stream is left. */
  signal: AbortSignal;
}

/** An OpenAI tool that the client can run. `parameters` may be a Standard Schema, which types the arguments. */
export interface RunnableTool<S = Schema> {
  type?: 'function';
  function: { name: string; description?: string; parameters?: S; strict?: boolean | null };
  /** Returns text, content parts or any JSON value. What it throws goes to the model as the result. */
  execute(args: Infer<S, JsonObject>, context: ToolContext): unknown;
}

/** Types a tool that is written apart from its call. */
export function defineTool<S extends Schema>(tool: RunnableTool<S>): RunnableTool<S> {
  return tool;
}

export interface RunRequest<Schemas extends readonly unknown[] = readonly Schema[]> extends Omit<ChatRequest, 'tools'> {
  tools: { readonly [K in keyof Schemas]: RunnableTool<Schemas[K]> };
  /** The most replies to ask for. Default: 10. */
  maxSteps?: number;
}

/** The last reply, with the usage and adjustments of every step. At `maxSteps`, `finishReason` is `tool_calls`. */
export interface RunResult extends ChatResult {
  /** What the run added to the history. Every call in it has its result. */
  messages: ChatMessage[];
  steps: ChatResult[];
}

/** Each step's own events, then a `tool_result` as each of its tools finishes. */
export type RunEvent =
  StreamEvent | { type: 'tool_result'; id: string; name: string; result?: unknown; error?: string };

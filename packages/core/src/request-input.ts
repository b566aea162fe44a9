// The widest request that the client's methods take, so that values typed by the OpenAI SDK need no cast. The client
// narrows it to a `ChatRequest` when it checks the request, and refuses by name what it cannot carry.
import type { AssistantMessage, ChatMessage, MessageToolCall } from './messages.js';
import type { ChatRequest, Tool, ToolChoice } from './request.js';
import type { VendorTool } from './vendor-tools.js';

/** A call in OpenAI's free-text form. */
interface CustomToolCall {
  id: string;
  type: 'custom';
  custom: { name: string; input: string };
}

/** A `ChatMessage`, or any message that the OpenAI SDK's types allow. */
export type MessageInput =
  | ChatMessage
  | (Omit<AssistantMessage, 'tool_calls'> & { tool_calls?: (MessageToolCall | CustomToolCall)[] })
  | { role: 'function'; name: string; content: string | null };

/** A function tool whose `parameters` may be a Standard Schema, such as one from `defineTool`. */
interface ToolInput extends Omit<Tool, 'type' | 'function'> {
  type?: 'function';
  function: Omit<Tool['function'], 'parameters'> & { parameters?: object };
}

/** A `ChatRequest`, or a request that the OpenAI SDK's types allow. */
export interface ChatInput extends Omit<ChatRequest, 'messages' | 'tools' | 'tool_choice'> {
  messages: readonly MessageInput[];
  tools?: readonly (Tool | ToolInput | VendorTool | { type: 'custom'; custom: object })[];
  tool_choice?: ToolChoice | { type: 'allowed_tools'; allowed_tools: object } | { type: 'custom'; custom: object };
  /** Ignored, because the method that you call decides it. */
  stream?: boolean | null;
  stream_options?: object | null;
}

import type { JsonObject } from './json.js';
import type { Source } from './reply-parts.js';

/** A prompt-cache marker, as Anthropic and OpenRouter read it. */
export interface CacheControl {
  type: 'ephemeral';
  ttl?: '5m' | '1h';
}

/** One piece of a message, in OpenAI's format. */
export type ContentPart = (
  | { type: 'text'; text: string }
  | { type: 'refusal'; refusal: string }
  | { type: 'image_url'; image_url: { url: string; detail?: string } }
  | { type: 'file'; file: { file_data?: string; file_id?: string; filename?: string } }
  | { type: 'input_audio'; input_audio: { data: string; format: string } }
) & { cache_control?: CacheControl };

export type MessageContent = string | ContentPart[];

/** A tool call as it stands in an assistant message. `arguments` is JSON text. */
export interface MessageToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
  /** Gemini's thought signature on Chat Completions. */
  extra_content?: JsonObject;
}

/** One step of a reply, in order. `data` is the issuing protocol's own and is opaque to everyone else. */
export type ReplayStep =
  | { type: 'text'; length: number; data?: JsonObject }
  | { type: 'tool_call'; data?: JsonObject }
  /** `exact` is the JSON text of a block that holds a long integer. */
  | { type: 'native'; data: JsonObject; exact?: string };

/** Who signed a reply, and what they need back on the next turn. Save it with the message. */
export interface ReplayState {
  /** The version of this format. */
  v: 1;
  provider: string;
  /** The host, for a provider that stands for any URL. */
  host?: string;
  apiMode: string;
  model: string;
  steps?: ReplayStep[];
  /** The vendor's tool calls, media and other blocks in words, for a target that cannot take `steps`. */
  notes?: string[];
  sources?: Source[];
  /** The turn is unfinished, and goes on when it is sent as the last message. */
  paused?: true;
  /** Where the vendor's code waits for this turn to go on. */
  container?: string;
}

export interface PromptMessage {
  role: 'system' | 'developer' | 'user';
  content: MessageContent;
  name?: string;
}

export interface AssistantMessage {
  role: 'assistant';
  content?: MessageContent | null;
  name?: string;
  refusal?: string | null;
  tool_calls?: MessageToolCall[];
  /** Visible reasoning. Each request decides whether its target gets it back. */
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: JsonObject[];
  extra_content?: JsonObject;
  /** Generated images, as Chat Completions servers give and take them. */
  images?: JsonObject[];
  /** Present only when the reply holds more than text and calls, such as signatures. It never goes on the wire. */
  _hermes?: ReplayState;
}

export interface ToolMessage {
  role: 'tool';
  tool_call_id: string;
  content: MessageContent;
  name?: string;
  /** The tool failed. It goes out where the protocol has a field for that, so let `content` say so too. */
  is_error?: boolean;
}

/** One entry of a history, in OpenAI's Chat Completions format. */
export type ChatMessage = PromptMessage | AssistantMessage | ToolMessage;

/** A message's content as a list of parts. */
export function contentParts(content: MessageContent | null | undefined): ContentPart[] {
  return typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
}

/** The text of a message's content, without its media. */
export function contentText(content: MessageContent | null | undefined, separator = '\n'): string {
  if (typeof content === 'string') return content;
  return (content ?? []).flatMap((part) => (part.type === 'text' ? part.text : [])).join(separator);
}

/** Stands in for content that is blank, where blank content is refused. */
export const BLANK_PLACEHOLDER = '(empty)';

export function isBlank(text: string): boolean {
  return text.trim() === '';
}

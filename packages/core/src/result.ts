import type { Attempt } from './attempt.js';
import type { JsonObject } from './json.js';
import type { AssistantMessage } from './messages.js';
import type {
  Media,
  ReplyPart,
  ResponseMetadata,
  Source,
  TokenLogprob,
  ToolCall,
  VendorToolCall,
} from './reply-parts.js';
import type { Adjustment } from './request.js';

/** Why a reply ended. It is `tool_calls` whenever there are calls and the reply was not cut short. */
export type FinishReason = 'stop' | 'length' | 'tool_calls' | 'content_filter' | 'other';

/** Token counts. A count that the server did not report is absent. */
export interface Usage {
  /** Includes cache reads and writes. */
  inputTokens?: number;
  /** Includes reasoning. */
  outputTokens?: number;
  cacheReadTokens?: number;
  cacheWriteTokens?: number;
  /** The part of `cacheWriteTokens` that is kept for an hour, which costs more. It is absent when there is none. */
  cacheWrite1hTokens?: number;
  reasoningTokens?: number;
}

export interface ChatResult {
  /** The reply as a history entry. It is JSON-safe and holds the signatures that the next turn needs. */
  message: AssistantMessage & { content: string | null };
  text: string;
  reasoning: string;
  toolCalls: ToolCall[];
  /** The whole reply, in order. `text`, `reasoning` and `toolCalls` are drawn from it. */
  parts: ReplyPart[];
  /** Each page or document that was cited or retrieved, once. */
  sources: Source[];
  finishReason: FinishReason;
  /** The vendor paused its own tools. Send `message` back as the last message, and the turn goes on. */
  paused?: true;
  usage: Usage;
  /** One entry for each token, when they were asked for and given. */
  logprobs?: TokenLogprob[];
  response: ResponseMetadata;
  /** The failed tries before this one. */
  attempts: Attempt[];
  /** The profile that answered, which may be a fallback. */
  provider: string;
  /** The model that answered, under the id that it was asked for by. */
  model: string;
  adjustments: Adjustment[];
}

/**
 * What a stream yields. `tool_call` events come once the whole reply has arrived, just before `finish`. Each source
 * comes once, and so does each `vendor_tool`, with its output.
 */
export type StreamEvent =
  | { type: 'text'; text: string }
  | { type: 'reasoning'; text: string }
  | {
      type: 'tool_call_delta';
      index: number;
      id: string;
      name: string;
      delta: string;
      /** The arguments so far, with the `partialArguments` option. They have not been validated. */
      partial?: JsonObject;
    }
  | ({ type: 'tool_call'; index: number } & ToolCall)
  | ({ type: 'source' } & Source)
  | ({ type: 'vendor_tool' } & VendorToolCall)
  | ({ type: 'media' } & Media)
  | { type: 'finish'; finishReason: FinishReason; usage: Usage };

export interface ModelInfo {
  id: string;
  /** The vendor's own entry for the model. */
  details?: JsonObject;
}

export interface ModelList {
  models: ModelInfo[];
  source: 'live' | 'fallback';
  /** Why the live list is missing. */
  error?: Error;
}

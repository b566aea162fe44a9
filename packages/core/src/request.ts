import type { JsonObject } from './json.js';
import type { CacheControl, ChatMessage } from './messages.js';
import type { Effort, Reasoning } from './models/effort.js';
import type { ModelName } from './models/known.js';
import type { VendorTool } from './vendor-tools.js';

/** A function that the model may call. `parameters` is a JSON Schema. */
export interface Tool {
  type: 'function';
  function: { name: string; description?: string; parameters?: JsonObject; strict?: boolean | null };
  cache_control?: CacheControl;
}

export type ToolChoice =
  | 'auto'
  | 'none'
  | 'required'
  | { type: 'function'; function: { name: string } }
  | { type: 'web_search' | 'code_execution'; function?: undefined };

export type ResponseFormat =
  | { type: 'text' | 'json_object' }
  | {
      type: 'json_schema';
      json_schema: { name: string; description?: string; schema?: JsonObject; strict?: boolean | null };
    };

/** OpenAI's other fields. Chat Completions sends them as they are, and another protocol lists those that it lacks. */
interface OpenAiFields {
  audio?: object | null;
  logit_bias?: Record<string, number> | null;
  modalities?: readonly string[] | null;
  moderation?: object | null;
  /** Only 1, because a result holds one reply. */
  n?: number | null;
  prediction?: object | null;
  prompt_cache_key?: string | null;
  prompt_cache_options?: object;
  prompt_cache_retention?: string | null;
  safety_identifier?: string | null;
  store?: boolean | null;
  verbosity?: 'low' | 'medium' | 'high' | null;
  web_search_options?: object;
}

/** An OpenAI Chat Completions body, plus `reasoning`, `session_id` and `extra_body`. It is never mutated. */
export interface ChatRequest extends OpenAiFields {
  /** `provider:model`, or the bare model when the client has a `provider`. Default: the client's `model`. */
  model?: ModelName;
  messages: readonly ChatMessage[];
  tools?: readonly (Tool | VendorTool)[];
  tool_choice?: ToolChoice;
  parallel_tool_calls?: boolean;
  response_format?: ResponseFormat;
  /** The output cap. It is sent under the name that the target reads. */
  max_tokens?: number | null;
  /** The same as `max_tokens`. */
  max_completion_tokens?: number | null;
  temperature?: number | null;
  top_p?: number | null;
  top_k?: number | null;
  stop?: string | string[] | null;
  seed?: number | null;
  frequency_penalty?: number | null;
  presence_penalty?: number | null;
  /** Ask for `result.logprobs`. */
  logprobs?: boolean | null;
  /** How many alternatives each of the `logprobs` lists. */
  top_logprobs?: number | null;
  user?: string;
  metadata?: JsonObject | null;
  service_tier?: string | null;
  /** How hard the model should think, such as `{ effort: 'high' }` or `{ enabled: false }`. */
  reasoning?: Reasoning;
  /** The same as `reasoning: { effort }`. */
  reasoning_effort?: Effort | null;
  /** Names the conversation, for vendors that route or cache by it. It also turns prompt-cache markers on. */
  session_id?: string;
  /** Fields merged into the wire body last, unchecked. Its `tools` are added to the others. A fallback does not get them. */
  extra_body?: JsonObject;
  /**
   * Like `extra_body`, but by `apiMode`: any target that speaks that protocol gets the fields, and no other does.
   * @example { gemini: { generationConfig: { responseModalities: ['TEXT', 'IMAGE'] } } }
   */
  native_body?: Readonly<Record<string, JsonObject>>;
}

export type * from './adjustment.js';

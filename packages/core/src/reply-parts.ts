import type { JsonObject } from './json.js';

/** A page or document that a reply cited or retrieved. */
export interface Source {
  url?: string;
  title?: string;
}

/** Ties a source to the stretch `text.slice(start, end)` of a text part. `quote` is the source's own wording. */
export interface Citation extends Source {
  quote?: string;
  start?: number;
  end?: number;
}

export interface ToolCall {
  id: string;
  name: string;
  /**
   * Undefined when the arguments did not parse or were cut off; `error` then says why. An integer that a double
   * cannot hold is a string of its digits.
   */
  arguments: JsonObject | undefined;
  rawArguments: string;
  error?: string;
  /** The reply ended before the arguments did. */
  cutOff?: true;
}

/** A call that the vendor ran itself. The name, input and output are the vendor's own. */
export interface VendorToolCall {
  id?: string;
  name: string;
  input?: unknown;
  /** Absent when the vendor does not show it, or when it is still to come. */
  output?: unknown;
}

/** A generated image, sound or other file. */
export interface Media {
  mediaType: string;
  base64?: string;
  url?: string;
  transcript?: string;
  /** The prompt that an image was drawn from, as the model rewrote it. */
  prompt?: string;
}

/** One piece of a reply. An `unknown` part holds any other block, as it came. */
export type ReplyPart =
  | { type: 'text'; text: string; citations?: Citation[] }
  | { type: 'reasoning'; text: string }
  | ({ type: 'tool_call' } & ToolCall)
  | ({ type: 'vendor_tool' } & VendorToolCall)
  | ({ type: 'media' } & Media)
  | { type: 'unknown'; data: JsonObject };

/** One generated token and its likelihood, in OpenAI's format. */
export interface TokenLogprob {
  token: string;
  logprob: number;
  bytes?: number[] | null;
  top_logprobs?: Omit<TokenLogprob, 'top_logprobs'>[];
}

/** What the vendor said about a reply, in its own words. */
export interface ResponseMetadata {
  id?: string;
  /** The model that served the request, which is often a dated version of the one asked for. */
  model?: string;
  requestId?: string;
  /** Names are in lower case. Headers that carry secrets are left out. */
  headers: Record<string, string>;
  /** Such as `end_turn` or `SAFETY`. */
  finishReason?: string;
  /** The explanation of a refusal or of another unusual ending. */
  detail?: string;
  /** US dollars, as billed. */
  cost?: number;
}

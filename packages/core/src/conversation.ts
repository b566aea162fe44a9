// A history as turns of typed parts, which is the form that most protocols translate from.
import type { JsonObject } from './json.js';
import type { CacheControl } from './messages.js';

interface Marked {
  cache?: CacheControl;
}

export interface TextPart extends Marked {
  type: 'text';
  text: string;
  /** What the decoder attached to this text. */
  data?: JsonObject;
}

/** An image, document or sound. It has one of `base64`, `url` and `fileId`. */
export interface MediaPart extends Marked {
  type: 'image' | 'file' | 'audio';
  /** Where it stands in the request, for adjustments and errors. */
  path: string;
  mediaType: string;
  base64?: string;
  url?: string;
  fileId?: string;
  filename?: string;
  detail?: string;
}

export interface ToolCallPart extends Marked {
  type: 'tool_call';
  id: string;
  name: string;
  /** JSON text that is known to hold an object. */
  arguments: string;
  /** What the decoder attached to this call, or the call's `extra_content`. */
  data?: JsonObject;
}

export interface ToolResultPart extends Marked {
  type: 'tool_result';
  id: string;
  name: string;
  /** Never empty. */
  content: (TextPart | MediaPart)[];
  /** The tool failed. */
  isError?: boolean;
}

/** A block that this target issued earlier and gets back unchanged. */
export interface NativePart extends Marked {
  type: 'native';
  data: JsonObject;
}

export type Part = TextPart | MediaPart | ToolCallPart | ToolResultPart | NativePart;

export interface Turn {
  role: 'system' | 'user' | 'assistant';
  parts: Part[];
}

/** A repaired history as alternating turns: nothing is blank, and results open the turn after their calls. */
export interface Conversation {
  system: TextPart[];
  turns: Turn[];
}

export interface ConversationOptions {
  /**
   * Keep a later system message in place, as a `system` turn. With `before-assistant` it waits until the user has finished, since
   * it may stand only after a user turn. Default: it joins `system`.
   */
  systemTurns?: boolean | 'before-assistant';
  /** The protocol sends an image's `detail`. Default: it is listed as dropped. */
  imageDetail?: boolean;
  /** Open with a user turn, adding one if there is none. */
  userFirst?: boolean;
  /** End with a user turn, adding one if there is none. */
  userLast?: boolean;
  /** The block that carries unsigned reasoning, for a model that must have its reasoning back. */
  echo?(reasoning: string): JsonObject;
}

import type { JsonObject } from './json.js';
import type { ModelRules } from './models/types.js';
import type { ChatResult } from './result.js';

/** Takes the text of each event of a reply once it has been decoded, or that of a whole body. */
export interface WireTap {
  event(data: string, name: string | undefined): void;
  body(text: string): void;
}

/** The reply of one attempt, which has just begun. */
export interface BegunReply {
  apiMode: string;
  /** Whether the target got the caller's own request. */
  verbatim: boolean;
  /** What has arrived so far. */
  partial(): ChatResult;
}

/** Says that a request came from the caller of a gateway. That caller's `extra_body` cannot override the operator's. */
export interface Forwarded {
  /** The protocol in which the caller spoke. */
  apiMode: string;
  /** The caller's own request, for a target of the same protocol. If it gives none, the translation is sent. */
  verbatim?(model: string, rules: ModelRules): { body: JsonObject; headers?: Record<string, string> } | undefined;
  /** Why the translation cannot stand in for the caller's own request, if it cannot. */
  untranslatable?: string;
  /**
   * Runs before a request goes out with a higher output cap than it asked for, or with none because the target takes
   * none. It may throw to end the call.
   */
  onCapRaised?(tokens: number | undefined): Promise<void>;
  onReply?(reply: BegunReply): WireTap | undefined;
}

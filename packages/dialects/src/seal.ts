// A seal holds what the next turn needs from a reply, such as signatures. It travels in the opaque field of the caller's
// dialect, so the gateway stores nothing. It is encoded, not encrypted: the caller is entitled to all that is in it.
import type { AssistantMessage, JsonObject } from '@hermes/provider-core';
import { asObject, compact, parseJson } from '@hermes/provider-core/json';

/** A seal is base64, because Google's SDKs decode and encode it again. Nine bytes give a fixed first 12 characters. */
const PREFIX = btoa('hermes-1:');

export interface Sealed {
  /** The signed fields of the message. */
  signed?: JsonObject;
  /** The `extra_content` of each call, in order. */
  calls?: unknown[];
  /** For callers who do not send these back themselves. */
  reasoning?: string;
  text?: string;
}

/** Only these fields are read, because a seal comes from the caller. */
export function signedFields(message: unknown): JsonObject | undefined {
  const { _hermes, reasoning_details, extra_content, images } = asObject(message);
  return compact({ _hermes, reasoning_details, extra_content, images });
}

export function signaturesOf(message: AssistantMessage): Sealed {
  const calls = message.tool_calls?.map((call) => call.extra_content);
  return { signed: signedFields(message), calls: calls?.some(Boolean) ? calls : undefined };
}

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

export function seal(content: Sealed): string {
  return PREFIX + btoa(JSON.stringify(content).replace(/[\u0080-\uffff]/g, escaped));
}

/** Marks reasoning as written by the gateway, where it has no signature. */
export const EMPTY_SEAL: string = seal({});

export const isSeal = (value: unknown): value is string => typeof value === 'string' && value.startsWith(PREFIX);

/** A damaged seal holds nothing, and the turn goes on without its signatures. */
export function unseal(value: string): JsonObject {
  try {
    return asObject(parseJson(atob(value.slice(PREFIX.length).replaceAll('-', '+').replaceAll('_', '/'))));
  } catch {
    return {};
  }
}

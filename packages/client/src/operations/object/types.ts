import type { ChatMessage, ChatRequest, ChatResult, StreamEvent } from '@hermes/provider-core';
import type { Schema } from '../schema/types.js';

export interface ObjectRequest<S extends Schema = Schema, Message = ChatMessage>
  extends Omit<ChatRequest, 'messages' | 'response_format'> {
  messages: readonly Message[];
  schema: S;
  /** What the model sees the schema called. Default: `response`. */
  schemaName?: string;
  /** How many times a reply that does not fit goes back to the model, with what is wrong. Default: 0. */
  repairs?: number;
}

export interface ObjectResult<T> extends ChatResult {
  object: T;
}

/** A value of which any part may be missing, and whose last string may be cut short. */
export type PartialValue<T> = T extends string
  ? string
  : T extends readonly (infer Item)[]
    ? PartialValue<Item>[]
    : T extends object
      ? { [K in keyof T]?: PartialValue<T[K]> }
      : T;

/** The reply's own events, and `object` whenever the value has grown. `partial` has not been validated. */
export type ObjectEvent<T = unknown> = StreamEvent | { type: 'object'; partial: PartialValue<T> };

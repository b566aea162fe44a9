import type { Adjust, ChatMessage } from '@hermes/provider-core';
import type { Session } from '../../../attempt/attempt.js';

/** A repaired history. `origins` gives, for each message, the index of the caller's message that it came from. */
export interface Traced {
  messages: readonly ChatMessage[];
  origins?: readonly number[];
}

/** Holds only the sessions whose messages have moved. */
const moved = new WeakMap<Session, readonly number[]>();

/** The index in the caller's history of a repaired message. */
export function originOf(session: Session, index: number): number {
  return moved.get(session)?.[index] ?? index;
}

function tracing(adjust: Adjust, session: Session): Adjust {
  const trace = (index: string): string => `${originOf(session, Number(index))}`;
  return (path, action, reason) => adjust(path.replace(/(?<=^messages\[)\d+/, trace), action, reason);
}

/** Makes the paths that later steps and hooks report point into the caller's history. */
export function keepOrigins(session: Session, { messages, origins }: Traced): readonly ChatMessage[] {
  if (origins?.some((origin, index) => origin !== index)) {
    moved.set(session, origins);
    session.context.adjust = tracing(session.context.adjust, session);
  }
  return messages;
}

import type { ChatResult } from '@hermes/provider-core';
import type { AttemptLog } from '../../attempt/attempt.js';

/** A reply that may be unfinished. It has the rest of a result's fields once the server has begun to answer. */
export type PartialReply = Pick<
  ChatResult,
  'message' | 'text' | 'reasoning' | 'toolCalls' | 'parts' | 'sources' | 'usage'
> &
  Partial<ChatResult>;

function nothingYet(): PartialReply {
  const message = { role: 'assistant', content: '' } as const;
  return { message, text: '', reasoning: '', toolCalls: [], parts: [], sources: [], usage: {} };
}

/** Follows the attempts of a stream, to say what has arrived of its latest reply. */
export class LatestReply {
  #latest: AttemptLog | undefined;
  /** The reply of an earlier attempt, which stands until another has begun. */
  #earlier: AttemptLog['reply'];

  watch(log: AttemptLog): void {
    this.#earlier = this.#latest?.reply ?? this.#earlier;
    this.#latest = log;
  }

  partial(): PartialReply {
    return (this.#latest?.reply ?? this.#earlier)?.snapshot?.() ?? nothingYet();
  }
}

import type { ChatResult } from '@hermes/provider-core';
import { type Sealed, seal, signaturesOf } from '../seal.js';

/** What the caller sends back of a turn besides its calls and its opaque field. */
export type Returns = 'text and reasoning' | 'text' | 'nothing';

/** What a seal must not miss. The lengths of texts and the like grow with every delta, and can be done without. */
function essence({ signed, calls, reasoning, text }: Sealed, { message }: ChatResult): string {
  const steps = message._hermes?.steps?.filter(({ type, data }) =>
    type === 'text' ? Object.keys(data ?? {}).some((key) => /signature/i.test(key)) : data,
  );
  const kept = [steps?.map(({ data }) => data), message._hermes?.notes, calls?.filter(Boolean)].flat();
  const all = [...kept, signed?.reasoning_details, signed?.extra_content, reasoning?.length, text?.length];
  return JSON.stringify(all.filter(Boolean));
}

/** Makes the seals of one reply, which may be asked for before it is complete. */
export class Sealer {
  #last = '[]';

  constructor(readonly returns: Returns) {}

  /** A seal of the reply so far, unless the last one holds all that matters. */
  next(reply: ChatResult | undefined): string | undefined {
    if (!reply) return undefined;
    const content = signaturesOf(reply.message);
    if (this.returns !== 'text and reasoning') content.reasoning = reply.reasoning || undefined;
    if (this.returns === 'nothing') content.text = reply.text || undefined;
    if (!(content.signed || content.calls || content.reasoning || content.text)) return undefined;
    const current = essence(content, reply);
    if (current === this.#last) return undefined;
    this.#last = current;
    return seal(content);
  }
}

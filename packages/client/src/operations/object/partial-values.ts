import type { StreamEvent } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { PartialJson } from '../partial/partial-json.js';
import type { Answer } from './answer.js';
import type { ObjectEvent } from './types.js';

/** Passes on the events of one reply, adding an `object` event whenever its value has grown. */
export function withPartialValues(answer: Answer, emit: (event: ObjectEvent) => void): (event: StreamEvent) => void {
  let json: PartialJson | undefined;

  function read(text: string): void {
    const hadEnded = json?.whole;
    let changed = json?.write(text) ?? false;
    // Commentary or a code fence may come first, and a bracket or a whole value in it is a false start.
    if (!json || json.failed || hadEnded) {
      const start = text.search(answer.isWrapped ? /[{[]/ : /\{/);
      json = start < 0 ? undefined : new PartialJson();
      changed = json?.write(text.slice(start)) ?? false;
    }
    if (!changed) return;
    const partial = answer.isWrapped && !Array.isArray(json?.value) ? asObject(json?.value).value : json?.value;
    if (partial !== undefined) emit({ type: 'object', partial });
  }

  return (event) => {
    emit(event);
    if (event.type === 'text') read(event.text);
  };
}

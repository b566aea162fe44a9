// The few changes that a vendor's own events need before a caller can take them.
import { asObject, asString, parseExact, stringifyExact } from '@hermes/provider-core/json';
import { namedEvent } from '../writing/events.js';

export const responseIdIn = (data: string): string => asString(asObject(asObject(parseExact(data)).response).id);

/** Makes framed events follow an opening that the gateway sent. OpenAI's SDK refuses a response whose id changes. */
export function continuing(relayed: string, id: string, nextNumber: () => number): string {
  return relayed.replace(/event: [^\n]*\ndata: ([^\n]*)\n\n/g, (_, data: string) => {
    const { type, response, ...fields } = asObject(parseExact(data));
    if (/^response\.(created|queued|in_progress)$/.test(asString(type))) return '';
    const renamed = response && { ...asObject(response), id };
    return namedEvent(asString(type), { ...fields, sequence_number: nextNumber(), response: renamed });
  });
}

/** Some servers end with an empty `output`, which is all that the Agents SDK reads. This puts their items in it. */
export class RelayedItems {
  #done: string[] = [];

  complete(data: string, name: string | undefined): string {
    if (name === 'response.created') this.#done = [];
    else if (name === 'response.output_item.done') this.#done.push(data);
    if (name !== 'response.completed' || !/"output": ?\[\]/.test(data)) return data;
    const event = asObject(parseExact(data));
    const output = this.#done.map((each) => asObject(parseExact(each)).item);
    return stringifyExact({ ...event, response: { ...asObject(event.response), output } });
  }
}

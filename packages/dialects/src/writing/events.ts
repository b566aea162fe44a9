// The framing of server-sent events.
import type { JsonObject } from '@hermes/provider-core';
import { asObject, asString, parseJson, stringifyExact } from '@hermes/provider-core/json';

export const EVENT_STREAM = 'text/event-stream; charset=utf-8';

export function dataEvent(data: unknown): string {
  return `data: ${stringifyExact(data)}\n\n`;
}

/** An event that is named after its `type`. */
export function namedEvent(type: string, fields?: JsonObject): string {
  return `event: ${type}\n${dataEvent({ type, ...fields })}`;
}

/** In JSON text, a line break is only white space. */
export const oneLine = (json: string): string => (json.includes('\n') ? json.replaceAll('\n', ' ') : json);

/** Frames an upstream's event again. Some servers send no name, without which Anthropic's clients skip the event. */
export function relayNamed(data: string, name: string | undefined): string {
  return `event: ${name ?? oneLine(asString(asObject(parseJson(data)).type))}\ndata: ${oneLine(data)}\n\n`;
}

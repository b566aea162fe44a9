import type { StreamEvent } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { PartialJson } from './partial-json.js';

/** Passes events on, giving each `tool_call_delta` the arguments of its call so far. */
export function withPartialArguments(emit: (event: StreamEvent) => void): (event: StreamEvent) => void {
  const calls = new Map<number, PartialJson>();
  return (event) => {
    if (event.type !== 'tool_call_delta') return emit(event);
    const json = calls.get(event.index) ?? new PartialJson();
    calls.set(event.index, json);
    json.write(event.delta);
    emit({ ...event, partial: asObject(json.value) });
  };
}

import type { JsonObject } from '@hermes/provider-core';
import { asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import { type ReplySink, replyJson } from '@hermes/provider-core/protocol';

interface Slot {
  index: number;
  id: string;
  /** Whether the first fragment held all of the arguments. */
  whole: boolean;
}

/** Assembles the function calls of one choice. */
export class Calls {
  readonly #slots = new Map<unknown, Slot>();

  constructor(private readonly sink: ReplySink) {}

  get any(): boolean {
    return this.#slots.size > 0;
  }

  /** Adds a fragment to the call at an index. It returns false if there is none. */
  extend(index: number, fragment: string): boolean {
    const slot = this.#slots.get(index);
    if (slot) this.sink.toolArguments(slot.index, fragment);
    return slot !== undefined;
  }

  /** Fragments join by index, but another id at a used index starts a new call, as Ollama sends them. */
  add(call: JsonObject, whole: boolean): void {
    const { sink } = this;
    const id = asString(call.id);
    const { name, arguments: given } = asObject(call.function);
    const args = isObject(given) ? replyJson(given) : asString(given);
    let slot = whole ? undefined : this.#slots.get(call.index ?? 'last');
    if (slot && id && slot.id && id !== slot.id) slot = this.#slots.get(`#${id}`);
    // Without an id, a name marks a new call if there is no index, or if the call at this index came whole.
    else if (!id && name && (call.index == null || (args[0] === '{' && slot?.whole))) slot = undefined;
    if (slot) sink.identifyToolCall(slot.index, id, asString(name));
    else if (id || name || args)
      slot = {
        id,
        index: sink.toolCall(id, asString(name)),
        whole: !whole && args.endsWith('}') && isObject(parseJson(args)),
      };
    else return;

    slot.id ||= id;
    this.#slots.set(call.index, slot).set('last', slot).set(`#${slot.id}`, slot);
    sink.toolArguments(slot.index, args);
    if (isObject(call.extra_content)) sink.sign({ extra_content: call.extra_content }, slot.index);
  }
}

import type { JsonObject, ToolCall } from '@hermes/provider-core';
import { replyJson } from '@hermes/provider-core/protocol';
import { mapList } from '../../../call/map-list.js';
import { hashId } from '../repair/call-ids.js';
import type { Budget } from './budget.js';
import { addFragment, closeCall, type OpenCall } from './calls.js';
import type { PartList } from './parts.js';

/** How a reply has ended so far, as far as that says which of its calls are complete. */
export interface Ending {
  /** It was cut short, or ended for an unusual reason. */
  early: boolean;
  hasReason: boolean;
  /** Nothing came after the last call. */
  lastIsCall: boolean;
}

/** The function calls of a reply. It emits their deltas. */
export class CallList {
  readonly all: OpenCall[] = [];

  constructor(
    private readonly budget: Budget,
    /** The caller's name for each tool that had another on the wire. */
    private readonly originalNames: ReadonlyMap<string, string> | undefined,
    private readonly parts: PartList,
  ) {}

  open(id: string, wireName: string): number {
    const name = this.originalNames?.get(wireName) ?? wireName;
    this.budget.hold(id.length + name.length);
    const call = { id: id || `call_${hashId(`${Math.random()}`, 24)}`, minted: !id, name, text: '' };
    const index = this.all.push(call) - 1;
    this.parts.emit({ type: 'tool_call_delta', index, id: call.id, name, delta: '' });
    return index;
  }

  identify(index: number, id: string, name: string): void {
    const call = this.all[index];
    if (call?.minted && id) Object.assign(call, { id, minted: false });
    if (call && !call.name) call.name = this.originalNames?.get(name) ?? name;
  }

  addArguments(index: number, value: string | JsonObject): void {
    const call = this.all[index];
    if (!call || !value) return;
    const delta = typeof value === 'string' ? value : replyJson(value);
    this.budget.hold(delta.length);
    if (typeof value !== 'string') call.parsed = delta;
    if (typeof value === 'string' ? addFragment(call, value) : !call.text)
      this.parts.emit({ type: 'tool_call_delta', index, id: call.id, name: call.name, delta });
  }

  /** The calls as the caller gets them. */
  closed({ early, hasReason, lastIsCall }: Ending): ToolCall[] {
    return mapList(this.all, (call, i) => {
      if (call.parsed) return closeCall(call, early && lastIsCall && i === this.all.length - 1);
      // Fragments of parallel calls may interleave, so any call that is still empty may be the one that was cut.
      return closeCall(call, early || (call.abandoned ?? !hasReason));
    });
  }
}

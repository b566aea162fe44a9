import type { ChatMessage, ChatResult, StreamEvent } from '@hermes/provider-core';
import { answeredIn } from './resume.js';
import { type AnyTool, findTool } from './tools.js';

/**
 * Gives the calls of one reply ids that an approval or a result can name. Some servers give every call of a reply the
 * same id, and some count from `call_0` in each reply, where an earlier approval would fit a new call.
 */
export class UniqueIds {
  /** The index of the call that has each id. */
  readonly #owners = new Map<string, number>();
  #earlier: Set<string> | undefined;

  constructor(
    private readonly history: readonly ChatMessage[],
    private readonly tools: readonly AnyTool[],
  ) {}

  #wasUsed(id: string): boolean {
    this.#earlier ??= new Set(answeredIn(this.history));
    return this.#earlier.has(id);
  }

  #idOf({ id, name }: { id: string; name: string }, index: number): string {
    const isGuarded = Boolean(findTool(this.tools, name)?.needsApproval);
    for (let repeats = 0; ; repeats++) {
      const unique = repeats ? `${id}_${repeats}` : id;
      if ((this.#owners.get(unique) ?? index) !== index || (isGuarded && this.#wasUsed(unique))) continue;
      this.#owners.set(unique, index);
      return unique;
    }
  }

  inEvent(event: StreamEvent): StreamEvent {
    if ((event.type !== 'tool_call' && event.type !== 'tool_call_delta') || !event.id) return event;
    const id = this.#idOf(event, event.index);
    return id === event.id ? event : { ...event, id };
  }

  inReply(reply: ChatResult): ChatResult {
    const ids = reply.toolCalls.map((call, i) => this.#idOf(call, i));
    if (reply.toolCalls.every(({ id }, i) => id === ids[i])) return reply;
    const renamed = <T extends { id: string }>(call: T, i: number): T => ({ ...call, id: ids[i] ?? call.id });
    let index = 0;
    return {
      ...reply,
      toolCalls: reply.toolCalls.map(renamed),
      parts: reply.parts.map((part) => (part.type === 'tool_call' ? renamed(part, index++) : part)),
      message: { ...reply.message, tool_calls: reply.message.tool_calls?.map(renamed) },
    };
  }
}

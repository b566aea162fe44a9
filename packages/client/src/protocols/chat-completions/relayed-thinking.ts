// Relays carry a model's signed thinking in fields of their own: `thinking_blocks` (LiteLLM) and `reasoning_opaque`
// (Copilot). Without them in the next turn, Claude refuses a tool result and Gemini loses its place.
import type { AssistantMessage, JsonObject } from '@hermes/provider-core';
import { asObject, asObjects, asString, compact } from '@hermes/provider-core/json';
import { type ReplySink, replyJson } from '@hermes/provider-core/protocol';

/** Gathers those fields from a reply, as a block that only its issuer gets back. */
export class RelayedThinking {
  readonly #fields: { thinking_blocks?: JsonObject[]; reasoning_opaque?: unknown } = {};

  constructor(private readonly sink: ReplySink) {
    sink.native(this.#fields);
  }

  /** Takes a message or a delta, and returns the thinking in its blocks that is new. */
  add({ thinking_blocks: blocks, reasoning_opaque: opaque }: JsonObject, whole: boolean): string {
    this.sink.hold(replyJson([blocks, opaque]).length);
    if (opaque) this.#fields.reasoning_opaque = opaque;
    return asObjects(blocks)
      .map((block) => this.#addBlock(block, whole))
      .join('');
  }

  #addBlock(block: JsonObject, whole: boolean): string {
    this.#fields.thinking_blocks ??= [];
    const last = this.#fields.thinking_blocks.at(-1);
    const text = asString(block.thinking);
    if (whole || block.type !== 'thinking' || last?.type !== 'thinking' || last.signature) {
      this.#fields.thinking_blocks.push({ ...block });
      return text;
    }
    // The signature closes a block, and may come with all of its text again.
    const added = block.signature && text === last.thinking ? '' : text;
    Object.assign(last, block, { thinking: asString(last.thinking) + added });
    return added;
  }
}

/** A turn with the fields that its issuer gave. A block that was cut off before its signature would be refused. */
export function withRelayedThinking(message: AssistantMessage): AssistantMessage {
  const kept = asObjects(message._hermes?.steps).find(({ type }) => type === 'native');
  if (!kept) return message;
  const { thinking_blocks, reasoning_opaque } = asObject(kept.data);
  const signed = asObjects(thinking_blocks).filter(({ signature, data }) => signature || data);
  const fields = compact({
    thinking_blocks: signed.length ? signed : undefined,
    reasoning_opaque,
    reasoning_text: (reasoning_opaque && message.reasoning_content) || undefined,
  });
  return { ...message, ...fields };
}

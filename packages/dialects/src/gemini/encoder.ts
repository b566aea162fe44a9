import type { JsonObject } from '@hermes/provider-core';
import { asObject, parseExact, stringifyExact } from '@hermes/provider-core/json';
import type { Failure } from '../failure.js';
import { EMPTY_SEAL } from '../seal.js';
import { type Block, type Ending, type GatewayEncoder, newId, type Opening } from '../writing/encoder.js';
import { EVENT_STREAM, oneLine } from '../writing/events.js';
import { errorOf } from './errors.js';
import { Grounding } from './grounding.js';

const FINISH_REASONS = { stop: 'STOP', tool_calls: 'STOP', length: 'MAX_TOKENS', content_filter: 'SAFETY' };
const PARTS = '{"candidates":[{"content":{"parts":[';

export interface GeminiOptions {
  id?: string;
  /** The caller did not ask to see reasoning. */
  hidesThoughts?: boolean;
  /** A stream is one JSON list, as it is without `alt=sse`. */
  asList?: boolean;
}

/** Thoughts lie outside the candidates' count, while cached tokens lie inside the prompt's. */
function usageOf({ usage, cost }: Ending): JsonObject {
  const { inputTokens = 0, outputTokens = 0, cacheReadTokens, reasoningTokens } = usage;
  return {
    promptTokenCount: inputTokens,
    cachedContentTokenCount: cacheReadTokens,
    totalTokenCount: inputTokens + outputTokens,
    candidatesTokenCount: Math.max(0, outputTokens - (reasoningTokens ?? 0)),
    thoughtsTokenCount: reasoningTokens,
    cost,
  };
}

/** Writes one reply as Gemini's responses. A signature goes on the next call, or else on the last part. */
export class GeminiEncoder implements GatewayEncoder {
  readonly contentType: string;
  readonly head: string;
  readonly tail: string;
  readonly #id: string;
  readonly #grounding = new Grounding();
  #signature: string | undefined;
  #malformed = false;
  /** The text of each chunk after its parts, and that of the open block's parts after their text, if they are sent. */
  #afterParts = '';
  #afterText: string | undefined;

  constructor(private readonly options: GeminiOptions = {}) {
    this.contentType = options.asList ? 'application/json' : EVENT_STREAM;
    this.head = options.asList ? '[' : '';
    this.tail = options.asList ? '{}]' : '';
    this.#id = options.id ?? newId();
  }

  holds(): boolean {
    return true;
  }

  #frame(json: string, last = false): string {
    return this.options.asList ? json + (last ? ']' : ',\n') : `data: ${json}\n\n`;
  }

  #takeSignature(): string | undefined {
    const signature = this.#signature;
    this.#signature = undefined;
    return signature;
  }

  /** The part of a block that has closed, unless it has none. */
  #partOf(block: Block): JsonObject | undefined {
    this.#grounding.add(block);
    if (block.type === 'text') return { text: block.text };
    if (block.type === 'reasoning') {
      if (block.signature && block.signature !== EMPTY_SEAL) this.#signature = block.signature;
      return block.text && !this.options.hidesThoughts ? { text: block.text, thought: true } : undefined;
    }
    if (block.type === 'media') {
      const { mediaType: mimeType, base64: data, url: fileUri } = block;
      return data === undefined ? { fileData: { mimeType, fileUri } } : { inlineData: { mimeType, data } };
    }
    if (block.type === 'search') return undefined;
    this.#malformed ||= block.fault === 'malformed';
    if (block.fault) return undefined;
    const functionCall = { id: block.id, name: block.name, args: asObject(parseExact(block.text)) };
    return { functionCall, thoughtSignature: this.#takeSignature() };
  }

  #last(parts: JsonObject[], ending: Ending): JsonObject {
    const last = parts.at(-1);
    const thoughtSignature = this.#takeSignature();
    if (last && !last.functionCall && !last.thought) last.thoughtSignature = thoughtSignature;
    else if (!last || thoughtSignature) parts.push({ text: '', thoughtSignature });
    const finishReason = this.#malformed ? 'MALFORMED_FUNCTION_CALL' : FINISH_REASONS[ending.finishReason];
    const groundingMetadata = this.#grounding.metadata();
    return {
      candidates: [{ content: { parts, role: 'model' }, finishReason, index: 0, groundingMetadata }],
      usageMetadata: usageOf(ending),
      modelVersion: ending.model,
      responseId: this.#id,
      adjustments: ending.adjustments,
    };
  }

  whole(blocks: readonly Block[], ending: Ending): JsonObject {
    return this.#last(
      blocks.flatMap<JsonObject>((block) => this.#partOf(block) ?? []),
      ending,
    );
  }

  opening({ model, usage }: Opening): string {
    const tokens = usage?.inputTokens;
    const counted = {
      promptTokenCount: tokens,
      cachedContentTokenCount: usage?.cacheReadTokens,
      totalTokenCount: tokens,
    };
    const rest = {
      usageMetadata: tokens === undefined ? undefined : counted,
      modelVersion: model,
      responseId: this.#id,
    };
    this.#afterParts = `],"role":"model"},"index":0}],${JSON.stringify(rest).slice(1)}`;
    return '';
  }

  open({ type }: Block): string {
    const shown = type === 'reasoning' && !this.options.hidesThoughts;
    this.#afterText =
      type === 'text' ? `}${this.#afterParts}` : shown ? `,"thought":true}${this.#afterParts}` : undefined;
    return '';
  }

  delta(text: string): string {
    return this.#afterText ? this.#frame(`${PARTS}{"text":${JSON.stringify(text)}${this.#afterText}`) : '';
  }

  close(block: Block): string {
    const part = this.#partOf(block);
    return part && !('text' in part) ? this.#frame(PARTS + stringifyExact(part) + this.#afterParts) : '';
  }

  closing(ending: Ending): string {
    return this.#frame(stringifyExact(this.#last([], ending)), true);
  }

  relay(data: string): string {
    return this.#frame(oneLine(data));
  }

  /** Google's clients fail on a comment, and their chats forget a turn in which any chunk has no part. */
  keepAlive(): string {
    return this.options.asList ? '\n' : this.#frame(`${PARTS}{"text":""}],"role":"model"},"index":0}]}`);
  }

  error(failure: Failure): string {
    return this.#frame(JSON.stringify(errorOf(failure)), true);
  }
}

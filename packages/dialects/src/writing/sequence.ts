import type { ChatResult, Media, Source, StreamEvent, ToolCall, VendorToolCall } from '@hermes/provider-core';
import { asObject, asString, isObject, parseJson } from '@hermes/provider-core/json';
import type { Translation } from '../reading/translation.js';
import { EMPTY_SEAL } from '../seal.js';
import { CitationDealer, citationsOf } from './citations.js';
import type { Block, BlockSink, CallBlock, ReasoningBlock, TextBlock } from './encoder.js';
import { type Returns, Sealer } from './sealer.js';

/** Each look at the reply so far costs its length, so only this many text blocks get their citations early. */
const MOST_LOOKS = 16;

export interface SequenceOptions {
  /** The reply so far, which may be ahead of the events. */
  known(): ChatResult | undefined;
  holds(media: Media): boolean;
  returns: Returns;
  translation: Translation;
}

function queriesOf(input: unknown): string {
  const { query, queries } = asObject(input);
  return asString(query) || (Array.isArray(queries) ? queries.join('\n') : asString(input));
}

/** Turns a reply's events into blocks that follow one another, with its signatures sealed in reasoning blocks. */
export class Sequence {
  readonly #sink: BlockSink;
  readonly #options: SequenceOptions;
  readonly #sealer: Sealer;
  readonly #citations = new CitationDealer();
  #open: TextBlock | ReasoningBlock | CallBlock | undefined;
  /** How many calls have been opened. Calls are written in the order of their indexes. */
  #calls = 0;
  #hasText = false;
  #looks = 0;
  /** Sources that no search block has listed yet. */
  #sources: Source[] | undefined;
  #result: ChatResult | undefined;
  /** Set once an event has come in the middle of a call. From then on, all but that call waits for the end. */
  #waiting: StreamEvent[] | undefined;

  constructor(sink: BlockSink, options: SequenceOptions) {
    this.#sink = sink;
    this.#options = options;
    this.#sealer = new Sealer(options.returns);
  }

  event(event: StreamEvent): string {
    const open = this.#open;
    if (event.type === 'tool_call_delta') {
      if (open?.type === 'call' && event.index === this.#calls - 1) return this.#add(open, event.delta);
      if (event.index < this.#calls) return '';
    } else if (event.type === open?.type) return this.#add(open as TextBlock, event.text);
    else if (event.type === 'tool_call' || event.type === 'finish') return '';
    else if (event.type === 'source') {
      this.#sources ??= [];
      this.#sources.push(event);
      return '';
    }

    const unnamed = event.type === 'tool_call_delta' && (!event.name || event.index > this.#calls);
    if (this.#waiting || unnamed || (open?.type === 'call' && !isObject(parseJson(open.text)))) {
      this.#waiting ??= [];
      if (event.type !== 'tool_call_delta') this.#waiting.push(event);
      return '';
    }
    if (event.type === 'tool_call_delta') return this.#call(event, event.delta);
    if (event.type === 'vendor_tool') return this.#vendorTool(event);
    if (event.type === 'media') return this.#media(event);
    const first = event.type === 'text' && !this.#hasText;
    this.#hasText ||= first;
    return (first ? this.#sign() : '') + this.#begin({ type: event.type, text: '' }, event.text);
  }

  /** Writes a reply that did not come as events. */
  whole(result: ChatResult): void {
    this.#result = result;
    this.#sources = result.sources.length ? result.sources : undefined;
    for (const part of result.parts) {
      if (part.type === 'tool_call') this.#wholeCall(part);
      else if (part.type !== 'unknown') this.event(part);
    }
    this.end(result);
  }

  end(result: ChatResult): string {
    const waiting = this.#waiting ?? [];
    this.#result = result;
    this.#waiting = undefined;
    let text = this.#open?.type === 'call' ? this.#close() : '';
    for (const event of waiting) text += this.event(event);
    for (const call of result.toolCalls.slice(this.#calls)) text += this.#wholeCall(call);
    if (result.parts.some(({ type }) => type === 'unknown')) this.#options.translation.drop('reply (unknown block)');
    return text + this.#sign(true) + this.#close();
  }

  #add(block: { text: string }, text: string): string {
    block.text += text;
    return text && this.#sink.delta(text);
  }

  #begin(block: TextBlock | ReasoningBlock | CallBlock, text: string): string {
    const closed = this.#close();
    this.#open = block;
    return closed + this.#sink.open(block) + this.#add(block, text);
  }

  #close(): string {
    const block = this.#open;
    if (!block) return '';
    this.#open = undefined;
    let rest = '';
    if (block.type === 'reasoning') block.signature ??= EMPTY_SEAL;
    else if (block.type === 'text') {
      const known = this.#result ?? (this.#sources && this.#looks++ < MOST_LOOKS ? this.#options.known() : undefined);
      this.#citations.deal(block, known ? citationsOf(known) : []);
    } else {
      const call = this.#result?.toolCalls[this.#calls - 1];
      if (call?.error) block.fault = call.cutOff ? 'cut off' : 'malformed';
      else if (!block.text.trim()) rest = this.#add(block, '{}');
    }
    return rest + this.#sink.close(block);
  }

  /**
   * Seals new signatures into the open reasoning block, or into an empty one. Vendors sign before the text or the call
   * that follows, so doing this before the first of each mostly leaves nothing for the end.
   */
  #sign(atEnd = false): string {
    const inId = this.#sealer.returns === 'nothing';
    const signature = atEnd || !inId ? this.#sealer.next(this.#result ?? this.#options.known()) : undefined;
    if (!signature) return '';
    if (this.#open?.type !== 'reasoning' || inId) return this.#begin({ type: 'reasoning', text: '', signature }, '');
    this.#open.signature = signature;
    return '';
  }

  #call({ id, name }: { id: string; name: string }, text: string): string {
    const before = (this.#calls ? '' : this.#sign()) + this.#close();
    this.#calls++;
    return before + this.#begin({ type: 'call', id, name, text: '' }, text);
  }

  #wholeCall(call: ToolCall): string {
    return this.#call(call, call.rawArguments) + this.#close();
  }

  #single(block: Block): string {
    return this.#close() + this.#sink.open(block) + this.#sink.close(block);
  }

  #vendorTool({ name, input }: VendorToolCall): string {
    if (/(web|google)_?search/i.test(name)) {
      const sources = this.#sources ?? [];
      this.#sources &&= [];
      return this.#single({ type: 'search', query: queriesOf(input), sources });
    }
    this.#options.translation.drop(`reply (${name})`, "the caller's protocol has no place for this tool's work");
    return '';
  }

  #media(media: Media): string {
    if (this.#options.holds(media)) return this.#single({ ...media, type: 'media' });
    this.#options.translation.drop(`reply (${media.mediaType})`, "the caller's protocol has no place for it");
    return '';
  }
}

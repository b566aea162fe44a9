import type {
  Citation,
  JsonObject,
  Media,
  ReplyPart,
  Source,
  StreamEvent,
  ToolCall,
  VendorToolCall,
} from '@hermes/provider-core';
import { compact, parseExact } from '@hermes/provider-core/json';
import { countUpTo, replyJson, toSource } from '@hermes/provider-core/protocol';
import { BLOCK_COST, Budget } from './budget.js';

type VendorPart = Extract<ReplyPart, { type: 'vendor_tool' }>;
type Prose = Extract<ReplyPart, { type: 'text' | 'reasoning' }>;
/** Text and reasoning stand as the offset at which they start, and a call as its index. */
type Entry = Exclude<ReplyPart, Prose | { type: 'tool_call' }> | { type: Prose['type'] | 'tool_call'; at: number };

/** The parts and sources of a reply, in the order in which they come. It emits the event of each. */
export class PartList {
  /** All of the text so far. */
  text = '';
  reasoning = '';
  readonly #entries: Entry[] = [];
  /** The kind of part that the next delta may extend. */
  #open: Prose['type'] | undefined;
  readonly #citations: Citation[] = [];
  #sources: Map<string, Source> | undefined;
  /** The vendor's calls that have no result yet, by id. */
  #waiting: Map<string | undefined, VendorPart> | undefined;
  /** Its own, because these blocks share their memory with those that are kept for the next turn. */
  readonly #budget = new Budget();

  /** Whether the caller has been given an event, after which the request cannot be made again. */
  hasEmitted = false;

  constructor(private readonly listener?: (event: StreamEvent) => void) {}

  emit(event: StreamEvent): void {
    if (!this.listener) return;
    this.hasEmitted = true;
    this.listener(event);
  }

  addText(text: string): void {
    if (this.#open !== 'text') this.#begin('text');
    this.text += text;
    this.emit({ type: 'text', text });
  }

  addReasoning(text: string): void {
    if (this.#open !== 'reasoning') this.#begin('reasoning');
    this.reasoning += text;
    this.emit({ type: 'reasoning', text });
  }

  #begin(type: Prose['type']): void {
    this.#budget.hold(BLOCK_COST);
    this.#entries.push({ type, at: this[type].length });
    this.#open = type;
  }

  /** Makes the next text or reasoning a new part. */
  endPart(): void {
    this.#open = undefined;
  }

  /** Takes back the last part, if it is reasoning. */
  retractReasoning(): void {
    const last = this.#entries.at(-1);
    if (last?.type !== 'reasoning') return;
    this.reasoning = this.reasoning.slice(0, last.at);
    this.#entries.pop();
    this.endPart();
  }

  addCall(index: number): void {
    this.endPart();
    this.#entries.push({ type: 'tool_call', at: index });
  }

  /** Counts wire data against the limit, and makes each long integer in it a string. */
  #keep<T>(value: T): T {
    const text = replyJson(value) ?? '';
    this.#budget.hold(BLOCK_COST + text.length);
    return /[:,[]-?\d{16}/.test(text) ? (parseExact(text, String) as T) : value;
  }

  addUnknown(data: JsonObject): void {
    this.endPart();
    this.#entries.push({ type: 'unknown', data: this.#keep(data) });
  }

  addMedia(media: Media): void {
    const part = this.#keep({ type: 'media', ...(compact(media) ?? media) } as const);
    this.endPart();
    this.#entries.push(part);
    this.emit({ ...part });
  }

  addVendorCall(call: VendorToolCall, awaitsResult: boolean): void {
    const part = this.#keep<VendorPart>({ type: 'vendor_tool', ...(compact(call) ?? call) });
    this.endPart();
    this.#entries.push(part);
    if (awaitsResult) {
      this.#release(call.id);
      this.#waiting ??= new Map();
      this.#waiting.set(call.id, part);
    } else this.emit({ ...part });
  }

  addVendorResult(id: string | undefined, output: unknown): boolean {
    const part = this.#waiting?.get(id);
    if (!part) return false;
    if (output != null) part.output = this.#keep(output);
    this.endPart();
    this.#release(id);
    return true;
  }

  #release(id: string | undefined): void {
    const part = this.#waiting?.get(id);
    this.#waiting?.delete(id);
    if (part) this.emit({ ...part });
  }

  /** Emits the vendor's calls whose result did not come. */
  close(): void {
    if (this.#waiting) for (const id of this.#waiting.keys()) this.#release(id);
  }

  addSource({ url, title }: Source): void {
    const key = url ?? title;
    if (!key) return;
    this.#sources ??= new Map();
    const known = this.#sources.get(key);
    if (known && (known.title || !title)) return;
    this.#sources.set(key, this.#keep(toSource(url, title)));
    if (!known) this.emit({ type: 'source', ...toSource(url, title) });
  }

  /** `start` and `end` index all that the server wrote. */
  addCitation(citation: Citation): void {
    this.#citations.push(this.#keep(compact(citation) ?? {}));
    this.addSource(citation);
  }

  sources(): Source[] {
    return this.#sources ? [...this.#sources.values()] : [];
  }

  /** The parts so far. `offset` is how much the server wrote before the text, such as a `<think>` block. */
  parts(calls: readonly ToolCall[], offset: number): ReplyPart[] {
    const parts: ReplyPart[] = [];
    const ends = { text: this.text.length, reasoning: this.reasoning.length };
    for (let i = this.#entries.length - 1; i >= 0; i--) {
      const entry = this.#entries[i] as Entry;
      if (!('at' in entry)) parts.push({ ...entry });
      else if (entry.type !== 'tool_call') {
        parts.push({ type: entry.type, text: this[entry.type].slice(entry.at, ends[entry.type]) });
        ends[entry.type] = entry.at;
      } else {
        const call = calls[entry.at];
        if (call) parts.push({ type: 'tool_call', ...call });
      }
    }
    if (parts.length > 1) parts.reverse();
    if (this.#citations.length)
      this.#placeCitations(
        parts.filter((part) => part.type === 'text'),
        offset,
      );
    return parts;
  }

  /** Gives each citation to the text part in which it starts, and makes its offsets that part's own. */
  #placeCitations(texts: Extract<ReplyPart, { type: 'text' }>[], offset: number): void {
    const starts = this.#entries.flatMap((entry) => (entry.type === 'text' ? entry.at + offset : []));
    for (const { start = 0, end = 0, ...source } of this.#citations) {
      // One that lies in the reasoning keeps only its place among the sources.
      if (start < offset && end <= offset) continue;
      // A citation that marks a point belongs to the text before that point.
      const index = Math.max(0, countUpTo(starts, end > start ? start : start - 1) - 1);
      const part = texts[index];
      if (!part) return;
      const within = (at: number): number => Math.min(Math.max(at - (starts[index] ?? 0), 0), part.text.length);
      part.citations ??= [];
      part.citations.push({ ...source, start: within(start), end: within(Math.max(start, end)) });
    }
  }
}

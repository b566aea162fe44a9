// An agent's request repeats most of its last one. Comparing bytes is quicker than decoding and parsing
// them, so a long body is read one field or list item at a time, and only new items are parsed.
import type { JsonObject } from '@hermes/provider-core';
import { LongInteger, parseExact } from '@hermes/provider-core/json';
import { MOST_VALUES } from '../http/body.js';
import { CLOSE_LIST, CLOSE_OBJECT, COLON, COMMA, OPEN_LIST, OPEN_OBJECT, QUOTE } from '../http/json-extent.js';
import { type Item, ItemCache } from './item-cache.js';

/** A shorter body is quicker to parse whole. So is one whose items are shorter than this on average. */
const SHORTEST_BODY = 16_384;
const SHORTEST_ITEM = 64;
/** A new item takes twice as long as in a whole body, so an owner who repeats nothing is only tried now and then. */
const MOST_MISSES = 64;
const TRY_EVERY = 17;

const isSpace = (byte: number | undefined): boolean => byte === 0x20 || byte === 0x0a || byte === 0x0d || byte === 0x09;

/** Each request gets objects of its own, which it may edit. Strings are shared. */
function copyOf(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || value instanceof LongInteger) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy: JsonObject = { ...value };
  for (const key in copy) {
    const inner = copy[key];
    if (typeof inner === 'object') copy[key] = copyOf(inner);
  }
  return copy;
}

/** Reads one body. Its methods give `undefined` or `false` at anything that they cannot read. */
class ItemReader {
  #at = 0;
  #items = 0;
  #valuesLeft = MOST_VALUES;
  #previous: Item | undefined;

  constructor(
    private readonly body: Buffer,
    private readonly owner: string,
    private readonly cache: ItemCache,
  ) {}

  #peek(): number | undefined {
    while (isSpace(this.body[this.#at])) this.#at++;
    return this.body[this.#at];
  }

  #take(byte: number): boolean {
    if (this.#peek() !== byte) return false;
    this.#at++;
    return true;
  }

  /** A number, `true`, `false` or `null`. */
  #scalar(): unknown {
    const text = /^[-+.\w]*/.exec(this.body.toString('latin1', this.#at, this.#at + SHORTEST_ITEM))?.[0] ?? '';
    this.#at += text.length;
    return parseExact(text);
  }

  #item(): unknown {
    if (++this.#items * SHORTEST_ITEM > this.#at + SHORTEST_BODY) return undefined;
    const first = this.#peek();
    this.#valuesLeft--;
    if (first !== QUOTE && first !== OPEN_LIST && first !== OPEN_OBJECT) return this.#scalar();
    const item = this.cache.read(this.body, this.#at, this.owner, this.#previous, this.#valuesLeft);
    if (!item) return undefined;
    this.#previous = item;
    this.#at += item.bytes.length;
    this.#valuesLeft -= item.values;
    return this.#valuesLeft > 0 ? copyOf(item.parsed) : undefined;
  }

  /** The rest of a list that has been opened. */
  #list(): unknown[] | undefined {
    const list: unknown[] = [];
    if (this.#take(CLOSE_LIST)) return list;
    do {
      const item = this.#item();
      if (item === undefined) return undefined;
      list.push(item);
    } while (this.#take(COMMA));
    return this.#take(CLOSE_LIST) ? list : undefined;
  }

  object(): JsonObject | undefined {
    const fields: [string, unknown][] = [];
    if (!this.#take(OPEN_OBJECT)) return undefined;
    do {
      const name = this.#item();
      if (typeof name !== 'string' || !this.#take(COLON)) return undefined;
      const value = this.#take(OPEN_LIST) ? this.#list() : this.#item();
      if (value === undefined) return undefined;
      fields.push([name, value]);
    } while (this.#take(COMMA));
    return this.#take(CLOSE_OBJECT) && this.#peek() === undefined ? Object.fromEntries(fields) : undefined;
  }
}

/** Parses long bodies, using again what each owner has sent before. */
export class BodyParser {
  readonly #cache: ItemCache;
  /** For each owner, how many bodies in a row have been mostly new. */
  readonly #misses = new Map<string, number>();

  /** `capacity` is the most memory that it keeps, in bytes. */
  constructor(capacity: number) {
    this.#cache = new ItemCache(capacity);
  }

  /** The object that `parseExact` would give. For a body that is short, faulty or unusual, it gives nothing. */
  parse(bytes: Uint8Array, owner: string): JsonObject | undefined {
    if (bytes.length < SHORTEST_BODY) return undefined;
    const misses = (this.#misses.get(owner) ?? 0) + 1;
    this.#misses.set(owner, misses);
    if (misses > MOST_MISSES && misses % TRY_EVERY) return undefined;
    const cache = this.#cache;
    const before = cache.bytesFound;
    const body = new ItemReader(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length), owner, cache).object();
    if (body && cache.bytesFound - before > bytes.length / 3) this.#misses.delete(owner);
    return body;
  }
}

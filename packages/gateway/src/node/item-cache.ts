import { crc32 } from 'node:zlib';
import { parseExact } from '@hermes/provider-core/json';
import { extentOf } from '../http/json-extent.js';
import { decode } from './utf8.js';

/** An item is forgotten once it has been unused for this long, or at the latest for twice as long. */
const GENERATION_MS = 5 * 60_000;
/** Items are copied by recursion, so a deeper one is not kept. */
const DEEPEST = 64;
/** What an item takes in memory: its bytes, its text at up to two bytes a character, and its objects. */
const WEIGHT = { byte: 3, value: 64, item: 512 };

/** A string, object or list from a request, such as one message or one tool. */
export interface Item {
  /** Whose request it came in. Nobody else's can use it, so not even the time of a reply tells what others have sent. */
  readonly owner: string;
  readonly hash: number;
  readonly bytes: Uint8Array;
  readonly parsed: unknown;
  readonly values: number;
  /** The hash of the item that came after it last time. */
  next: number;
}

/** The parsed items of recent requests. An item is used again only for exactly the same bytes. */
export class ItemCache {
  /** The total length of the items that did not have to be parsed. */
  bytesFound = 0;
  /** When the young generation is full or has had its time, it becomes the old one. */
  #young = new Map<number, Item>();
  #old = new Map<number, Item>();
  #weight = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** `capacity` is the most memory that it takes, in bytes. */
  constructor(private readonly capacity: number) {}

  #age(): void {
    this.#old = this.#young;
    this.#young = new Map();
    this.#weight = 0;
    clearTimeout(this.#timer);
    this.#timer = this.#old.size ? this.#ageLater() : undefined;
  }

  #ageLater(): ReturnType<typeof setTimeout> {
    return setTimeout(() => this.#age(), GENERATION_MS).unref();
  }

  #keep(item: Item): void {
    const weight = item.bytes.length * WEIGHT.byte + item.values * WEIGHT.value + WEIGHT.item;
    if (this.#weight + weight > this.capacity / 2) this.#age();
    this.#weight += weight;
    this.#young.set(item.hash, item);
    this.#timer ??= this.#ageLater();
  }

  #find(hash: number, body: Buffer, start: number, owner: string): Item | undefined {
    const young = this.#young.get(hash);
    const item = young ?? this.#old.get(hash);
    if (item?.owner !== owner) return undefined;
    const { length } = item.bytes;
    if (start + length > body.length || body.compare(item.bytes, 0, length, start, start + length)) return undefined;
    if (!young) this.#keep(item);
    this.bytesFound += length;
    return item;
  }

  /**
   * The item that opens at `start`. It gives nothing if that is not valid JSON, is too deep, or has over `mostValues`.
   * The item that followed `previous` last time is tried first, which spares looking for the end of this one.
   */
  read(body: Buffer, start: number, owner: string, previous: Item | undefined, mostValues: number): Item | undefined {
    const expected = previous && this.#find(previous.next, body, start, owner);
    if (expected) return expected;

    const { end, values, depth } = extentOf(body, start);
    if (values > mostValues || depth > DEEPEST) return undefined;
    const bytes = body.subarray(start, end);
    // Thirty bits, which a Map holds without boxing.
    const hash = crc32(bytes, crc32(owner)) >>> 2;
    if (previous) previous.next = hash;
    const known = this.#find(hash, body, start, owner);
    if (known) return known;

    const parsed = parseExact(decode(bytes));
    if (parsed === undefined) return undefined;
    const fits = bytes.length * WEIGHT.byte + values * WEIGHT.value < this.capacity / 8;
    // The bytes are copied, or they would keep the whole body in memory.
    const item = { owner, hash, bytes: fits ? new Uint8Array(bytes) : bytes, parsed, values, next: 0 };
    if (fits) this.#keep(item);
    return item;
  }
}

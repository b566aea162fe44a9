import type { JsonObject } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { stringifyExact } from '@hermes/provider-core/json';

/** Below this many list items, one `JSON.stringify` is cheapest. */
const LONG_LIST = 8;

/** One list item as it was last sent: its bytes, and a private record of the values that gave them. */
interface Encoded {
  record: unknown[] | undefined;
  bytes: Buffer;
}

/** The items of each top-level list in a conversation's last request. */
type Sent = Map<string, Encoded[]>;

/** The references are weak, so the garbage collector bounds what is kept. */
const sentFor = new BoundedCache<string, WeakRef<Sent>>();

const OBJECT = Symbol();
const LIST = Symbol();
const END = Symbol();

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return (prototype === Object.prototype || prototype === Array.prototype) && !('toJSON' in value);
}

/** Appends every key and primitive of `value`, in order. It is false if anything could serialise in its own way. */
function write(value: unknown, record: unknown[]): boolean {
  if (typeof value !== 'object' || value === null) return record.push(value) > 0 && typeof value !== 'function';
  if (!isPlain(value)) return false;
  if (Array.isArray(value)) {
    record.push(LIST);
    for (const item of value) if (!write(item, record)) return false;
  } else {
    record.push(OBJECT);
    for (const key in value) if (!(record.push(key) && write((value as JsonObject)[key], record))) return false;
  }
  return record.push(END) > 0;
}

/** Reads `value` against a record from `at`. It returns the position after it, or -1 at the first difference. */
function match(value: unknown, record: unknown[], at: number): number {
  if (typeof value !== 'object' || value === null) return at < record.length && record[at] === value ? at + 1 : -1;
  if (!isPlain(value) || record[at] !== (Array.isArray(value) ? LIST : OBJECT)) return -1;
  let next = at + 1;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length && next >= 0; i++) next = match(value[i], record, next);
  } else {
    for (const key in value) {
      next = record[next] === key ? match((value as JsonObject)[key], record, next + 1) : -1;
      if (next < 0) break;
    }
  }
  return next >= 0 && record[next] === END ? next + 1 : -1;
}

function encodeItem(item: unknown, before: Encoded | undefined): Encoded {
  if (before?.record && match(item, before.record, 0) >= 0) return before;
  const record: unknown[] = [];
  return { record: write(item, record) ? record : undefined, bytes: Buffer.from(`,${stringifyExact(item) ?? null}`) };
}

const isLong = (value: unknown): value is unknown[] => Array.isArray(value) && value.length >= LONG_LIST;

/**
 * The UTF-8 of `stringifyExact(body)`. Serialising dominates on a long history, so each message is encoded alone
 * and its bytes are used again next turn. Reuse rests on comparing every value, never on object identity, so a
 * message edited in place cannot go out stale.
 */
export function encodeBody(body: JsonObject, conversation?: string): string | Uint8Array {
  if (!conversation || !Object.values(body).some(isLong)) return stringifyExact(body);
  const before = sentFor.get(conversation)?.deref();
  const sent: Sent = new Map();
  const chunks: Uint8Array[] = [];
  let separator = '{';
  for (const [key, value] of Object.entries(body)) {
    const text = isLong(value) ? '[' : stringifyExact(value);
    if (text === undefined) continue;
    chunks.push(Buffer.from(`${separator}${JSON.stringify(key)}:${text}`));
    separator = ',';
    if (!isLong(value)) continue;
    const earlier = before?.get(key);
    const items = Array.from(value, (item, i) => encodeItem(item, earlier?.[i]));
    sent.set(key, items);
    items.forEach(({ bytes }, i) => void chunks.push(i ? bytes : bytes.subarray(1)));
    chunks.push(Buffer.from(']'));
  }
  chunks.push(Buffer.from('}'));
  sentFor.set(conversation, new WeakRef(sent));
  return Buffer.concat(chunks);
}

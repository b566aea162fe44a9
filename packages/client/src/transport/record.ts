// A flat record of a value's keys and primitives, against which a later value can be compared quickly.
import type { JsonObject } from '@hermes/provider-core';
import { isUnchanging } from '@hermes/provider-core/internal';

const OBJECT = Symbol();
const LIST = Symbol();
const END = Symbol();

function isPlain(value: object): boolean {
  const prototype = Object.getPrototypeOf(value);
  return (prototype === Object.prototype || prototype === Array.prototype) && !('toJSON' in value);
}

/**
 * Appends every key and primitive of `value`, in order. It is false if anything could serialise in its own way. With
 * `trusts`, a schema that the client never changes is recorded as itself, and is not walked again.
 */
export function write(value: unknown, record: unknown[], trusts: boolean): boolean {
  if (typeof value !== 'object' || value === null) return record.push(value) > 0 && typeof value !== 'function';
  if (trusts && isUnchanging(value)) return record.push(value) > 0;
  if (!isPlain(value)) return false;
  if (Array.isArray(value)) {
    record.push(LIST);
    for (const item of value) if (!write(item, record, trusts)) return false;
  } else {
    record.push(OBJECT);
    for (const key in value) if (!(record.push(key) && write((value as JsonObject)[key], record, trusts))) return false;
  }
  return record.push(END) > 0;
}

/** Reads `value` against a record from `at`. It returns the position after it, or -1 at the first difference. */
export function match(value: unknown, record: unknown[], at: number): number {
  if (at < record.length && record[at] === value) return at + 1;
  if (typeof value !== 'object' || value === null) return -1;
  if ((value as JsonObject).toJSON !== undefined || record[at] !== (Array.isArray(value) ? LIST : OBJECT)) return -1;
  // A boxed number has no keys either.
  if (record[at + 1] === END && !isPlain(value)) return -1;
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

// Serialising dominates on a long history or many tools, and most of either is the same from call to call. So each
// item is encoded alone and used again. Reuse depends on comparing every value that a caller or a hook could
// reach, so an item that was edited in place cannot go out stale, and one caller's text cannot reach another's request.
import type { JsonObject } from '@hermes/provider-core';
import { BoundedCache } from '@hermes/provider-core/hooks';
import { stringifyExact } from '@hermes/provider-core/json';
import { mapList } from '../call/map-list.js';
import { match, write } from './record.js';
import type { Pieces, Transport } from './types.js';

/** A field is known by its first values, and is worth keeping from this size on, in values or their equal in text. */
const KNOWN_BY_VALUES = 24;
const LEAST_SIZE = 150;
const CHARACTERS_PER_VALUE = 64;

/** One item as it was last sent, after a comma, and a private record of the values that gave it. */
interface Encoded<Piece> {
  record: unknown[] | undefined;
  trusts: boolean;
  piece: Piece;
  mayHoldSurrogate: boolean;
}

/** `JSON.stringify` escapes an unpaired surrogate. An escape that is itself part of a text has one more backslash. */
const escapesSurrogate = (json: string): boolean => json.includes('\\ud') && /(?<!\\)(\\\\)*\\ud[89a-f]/.test(json);

/** Reads a field's first values into `seen`, and stops as soon as the field is known to be large. */
function isLarge(value: unknown, seen: { hash: number; values: number; size: number }): boolean {
  const length = typeof value === 'string' ? value.length : 0;
  if (seen.values++ < KNOWN_BY_VALUES) {
    const ends = length > 1 ? (value as string).charCodeAt(0) + ((value as string).charCodeAt(length - 2) << 8) : 0;
    seen.hash = (Math.imul(seen.hash, 31) + length * 7 + ends) | 0;
  }
  seen.size += CHARACTERS_PER_VALUE + length;
  if (seen.values >= KNOWN_BY_VALUES && seen.size >= LEAST_SIZE * CHARACTERS_PER_VALUE) return true;
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) if (isLarge(value[i], seen)) return true;
  } else if (typeof value === 'object') {
    for (const key in value) if (isLarge((value as JsonObject)[key], seen)) return true;
  }
  return false;
}

/** A number that stays the same while a large field grows at its end. A small field has none. */
function fingerprint(field: unknown): number | undefined {
  const seen = { hash: 0, values: 0, size: 0 };
  return typeof field === 'object' && isLarge(field, seen) ? seen.hash : undefined;
}

/** Makes a function that gives what `stringifyExact` does, as one string or as `pieces` joins it. */
export function createEncoder<Piece extends string | Uint8Array>(pieces: Pieces<Piece>): Transport['encode'] {
  /** The references are weak, so the garbage collector bounds what is kept. `null` is a field that was seen once. */
  const sent = new BoundedCache<number, WeakRef<Encoded<Piece>[]> | null>(2000);

  function encodeItem(item: unknown, before: Encoded<Piece> | undefined, trusts: boolean): Encoded<Piece> {
    if (before?.record && before.trusts === trusts && match(item, before.record, 0) >= 0) return before;
    const record: unknown[] = [];
    const text = `,${stringifyExact(item) ?? null}`;
    return {
      record: write(item, record, trusts) ? record : undefined,
      trusts,
      piece: pieces.from(text),
      mayHoldSurrogate: escapesSurrogate(text),
    };
  }

  /** The items of a field that is large and has been seen before. Any other is not worth a record. */
  function itemsOf(field: unknown, trusts: boolean): Encoded<Piece>[] | undefined {
    const key = fingerprint(field);
    if (key === undefined || 'toJSON' in (field as object)) return undefined;
    const known = sent.get(key);
    const before = known?.deref();
    const items =
      known === undefined
        ? undefined
        : mapList(Array.isArray(field) ? field : [field], (item, i) => encodeItem(item, before?.[i], trusts));
    sent.set(key, items ? new WeakRef(items) : null);
    return items;
  }

  return (body, trusts = false) => {
    const fields = mapList(Object.values(body), (field) => itemsOf(field, trusts));
    if (!fields.some(Boolean)) {
      const text = stringifyExact(body);
      return { body: text, mayHoldSurrogate: escapesSurrogate(text) };
    }
    let mayHoldSurrogate = false;
    const output: Piece[] = [];
    Object.entries(body).forEach(([name, value], position) => {
      const items = fields[position];
      const isList = Array.isArray(value);
      const text = items ? (isList ? '[' : '') : stringifyExact(value);
      if (text === undefined) return;
      mayHoldSurrogate ||=
        !name.isWellFormed() || (items?.some((item) => item.mayHoldSurrogate) ?? escapesSurrogate(text));
      output.push(pieces.from(`${output.length ? ',' : '{'}${JSON.stringify(name)}:${text}`));
      items?.forEach(({ piece }, i) => void output.push(i ? piece : pieces.withoutComma(piece)));
      if (items && isList) output.push(pieces.from(']'));
    });
    output.push(pieces.from('}'));
    return { body: pieces.join(output), mayHoldSurrogate };
  };
}

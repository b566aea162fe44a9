// Helpers that several protocols share for reading replies and media.
import { ProviderError } from './errors.js';
import { parseExact, stringifyExact } from './exact-json.js';
import { asNumber, asObject, asString, compact, type JsonObject } from './json.js';
import type { Source } from './reply-parts.js';

/** A source from wire data. It is empty when neither value is text. */
export function toSource(url: unknown, title?: unknown): Source {
  return compact({ url: asString(url) || undefined, title: asString(title) || undefined }) ?? {};
}

/** The value in JSON text, such as a vendor tool's arguments. Anything else is returned as it is. */
export function parsedIfJson(value: unknown): unknown {
  return typeof value === 'string' ? (parseExact(value) ?? value) : value;
}

/** The JSON text of part of a reply, which can be parsed at a depth that cannot be written out again. */
export function replyJson(value: unknown): string {
  try {
    return stringifyExact(value);
  } catch {
    throw new ProviderError('invalid_response', 'The reply is nested too deeply.');
  }
}

/** The US dollars that a usage object says were billed. With the user's own key, the upstream bills its share. */
export function billedCost(usage: JsonObject): number | undefined {
  const ticks = asNumber(usage.cost_in_usd_ticks);
  const cost = asNumber(usage.cost) ?? asNumber(asObject(usage.cost).total_cost) ?? (ticks && ticks / 1e10);
  const upstream = usage.is_byok === true ? asNumber(asObject(usage.cost_details).upstream_inference_cost) : undefined;
  return upstream === undefined ? cost : (cost ?? 0) + upstream;
}

/** Joins pieces that were encoded one by one, whose text cannot simply be joined. */
export function joinBase64(pieces: readonly string[]): string {
  if (pieces.length < 2) return pieces[0] ?? '';
  try {
    return btoa(pieces.map((piece) => atob(piece)).join(''));
  } catch {
    return pieces.join('');
  }
}

/** The UTF-8 text that base64 holds. It throws if the base64 is not valid. */
export function textFromBase64(base64: string): string {
  return new TextDecoder().decode(Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)));
}

/** How the base64 of each kind of file begins. */
const OPENINGS: [RegExp, string][] = [
  [/^iVBOR/, 'image/png'],
  [/^\/9j\//, 'image/jpeg'],
  [/^R0lGOD/, 'image/gif'],
  [/^UklGR.{6}XRUJQ/, 'image/webp'],
  [/^JVBERi/, 'application/pdf'],
  [/^(SUQz|\/\/[uN])/, 'audio/mpeg'],
  [/^UklGR.{6}XQVZF/, 'audio/wav'],
  [/^T2dn/, 'audio/ogg'],
  [/^ZkxhQ/, 'audio/flac'],
  [/^AAAA..Z0eXB(pc29t|tcDQ)/, 'video/mp4'],
  [/^GkXfo/, 'video/webm'],
];

/** The media type that the start of a file's base64 shows, if it shows one. With `kind`, no other kind counts. */
export function sniffMediaType(base64: string, kind: 'image' | 'audio' | '' = ''): string | undefined {
  const start = base64.slice(0, 16);
  return OPENINGS.find(([opening, type]) => type.startsWith(kind) && opening.test(start))?.[1];
}

/** Gives a function that turns a vendor's offset into `text`, counted in another unit, into a string index. */
export function indexer(text: string, unit: 'bytes' | 'characters'): (offset: number) => number {
  const wide = unit === 'bytes' ? /[^\0-\x7f]/gu : /[^\0-\uffff]/gu;
  /** Where each wide character ends, as an offset, and how far the index lies from the offset after it. */
  const ends: number[] = [];
  const shifts: number[] = [];
  let shift = 0;
  for (const { 0: character, index } of text.matchAll(wide)) {
    const bytes = character.length > 1 ? 4 : character < '\u0800' ? 2 : 3;
    shift += character.length - (unit === 'bytes' ? bytes : 1);
    ends.push(index + character.length - shift);
    shifts.push(shift);
  }
  return (offset) => offset + (shifts[countUpTo(ends, offset) - 1] ?? 0);
}

/** How many numbers of an ascending list are at most `limit`. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  for (let high = ascending.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((ascending[middle] ?? 0) <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

// JSON that keeps every digit of a long integer, such as a 64-bit id. `JSON.parse` would round it.
import { parseJson } from './json.js';

/** Holds the state of the `stringifyExact` that is running. It is global, so that copies of core work together. */
const WRITING = Symbol.for('hermes.exact-json');
const shared = globalThis as { [WRITING]?: { mark?: string } };

const LONG_DIGITS = 16;
const TOKEN = /\\.|"|[-\d][-+.\deE]{15,}/g;

/** Text that no input holds, to stand before digits while they travel as a string. */
const newMark = (): string => `#${Math.random().toString(36).slice(2)}${Math.random().toString(36).slice(2)}#`;

/** An integer that a double cannot hold. `stringifyExact` writes it as a number, and `JSON.stringify` as a string. */
export class LongInteger {
  constructor(readonly digits: string) {}

  toString(): string {
    return this.digits;
  }

  toJSON(): string {
    const writing = shared[WRITING];
    if (!writing) return this.digits;
    writing.mark ??= newMark();
    return writing.mark + this.digits;
  }
}

/** The same as `/\d{16}/.test(text)`, but it reads only every sixteenth character until it meets a digit. */
function hasLongDigits(text: string): boolean {
  for (let last = LONG_DIGITS - 1; last < text.length; ) {
    let at = last;
    while (at > last - LONG_DIGITS && (text.charCodeAt(at) - 48) >>> 0 < 10) at--;
    if (at === last - LONG_DIGITS) return true;
    last = at + LONG_DIGITS;
  }
  return false;
}

function isLongInteger(token: string): boolean {
  return /^-?\d+$/.test(token) && (String(Number(token)) !== token || String(BigInt(Number(token))) !== token);
}

/**
 * `parseJson` that gives a `LongInteger` for each integer that a double cannot hold, or what `revive` makes of its
 * digits: `parseExact(text, String)` gives plain data.
 */
export function parseExact(text: string, revive?: (digits: string) => unknown): unknown {
  const parsed = parseJson(text);
  if (parsed === undefined || !hasLongDigits(text)) return parsed;
  const mark = newMark();
  let inString = false;
  const marked = text.replace(TOKEN, (token) => {
    if (token === '"') inString = !inString;
    return !inString && isLongInteger(token) ? `"${mark}${token}"` : token;
  });
  if (marked.length === text.length) return parsed;
  try {
    return JSON.parse(marked, (_, value: unknown) => {
      if (typeof value !== 'string' || !value.startsWith(mark)) return value;
      const digits = value.slice(mark.length);
      return revive ? revive(digits) : new LongInteger(digits);
    });
  } catch {
    // A reviver overflows the stack on very deep nesting.
    return undefined;
  }
}

/** `JSON.stringify` that writes each `LongInteger` as a number. */
export function stringifyExact(value: unknown, indent?: number): string {
  const outer = shared[WRITING];
  const writing: { mark?: string } = {};
  shared[WRITING] = writing;
  try {
    const text = JSON.stringify(value, undefined, indent);
    return writing.mark ? text.replace(new RegExp(`"${writing.mark}(-?\\d+)"`, 'g'), '$1') : text;
  } finally {
    shared[WRITING] = outer;
  }
}

// Finds where a JSON value ends, and how much it holds, without parsing it. It does not check that the value is valid.

export const [QUOTE, COMMA, COLON] = [0x22, 0x2c, 0x3a] as const;
export const [OPEN_LIST, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [0x5b, 0x5d, 0x7b, 0x7d] as const;
const BACKSLASH = 0x5c;

export interface Extent {
  /** The position after the value. */
  end: number;
  /** About how many values it holds. */
  values: number;
  /** How deep its objects and lists go. */
  depth: number;
}

/** Measures the first string, object or list from `start` on. One that is not closed runs to the end of the bytes. */
export function extentOf(bytes: Uint8Array, start: number): Extent {
  const { length } = bytes;
  let values = 0;
  let open = 0;
  let depth = 0;
  for (let at = start; at < length; at++) {
    const byte = bytes[at];
    if (byte === QUOTE) {
      for (at++; at < length && bytes[at] !== QUOTE; at++) if (bytes[at] === BACKSLASH) at++;
    } else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) open--;
    else {
      if (byte === OPEN_LIST || byte === OPEN_OBJECT) depth = Math.max(depth, ++open);
      else if (byte !== COMMA) continue;
      values++;
    }
    if (open <= 0) return { end: Math.min(at + 1, length), values, depth };
  }
  return { end: length, values, depth };
}

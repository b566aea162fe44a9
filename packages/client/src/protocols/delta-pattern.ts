// Pieces of the patterns that read a plain delta without `JSON.parse`. Each matches only valid JSON.

/** The inside of a JSON string, captured. */
export const STRING = String.raw`([^"\\\0-\x1f]*(?:\\(?:["\\/bfnrt]|u[\da-fA-F]{4})[^"\\\0-\x1f]*)*)`;
export const INDEX = String.raw`(?:0|[1-9]\d{0,14})`;
/** A value that no decoder reads. */
export const SCALAR = String.raw`(?:"[^"\\\0-\x1f]*"|${INDEX}|null)`;

/** The value of a captured string. A long capture is copied, because a slice would keep its whole chunk alive. */
export function stringValue(captured: string): string {
  return captured.length < 13 && !captured.includes('\\') ? captured : JSON.parse(`"${captured}"`);
}

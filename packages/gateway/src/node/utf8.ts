// UTF-8 for long texts, where Node 20's usual ways take twice as long.
import { isAscii, isUtf8, transcode } from 'node:buffer';

const LONG = 16_384;
const decoder = new TextDecoder();

export function decode(bytes: Uint8Array): string {
  if (bytes.length < LONG || isAscii(bytes) || !isUtf8(bytes)) return decoder.decode(bytes);
  const text = transcode(bytes, 'utf8', 'utf16le').toString('utf16le');
  return text.startsWith('\uFEFF') ? text.slice(1) : text;
}

/** Given a string, a response reads it once to count its bytes and again to write them. */
export function encoded(text: string): string | Uint8Array {
  if (text.length < LONG) return text;
  const bytes = Buffer.allocUnsafe(3 * text.length);
  return bytes.subarray(0, bytes.write(text));
}

// GGUF version 3: a header, metadata, a table of tensors, then their float32 data on a 32-byte boundary.
const raw = (Type) => (number) => Buffer.from(Type.of(number).buffer);
const u32 = raw(Uint32Array);
const u64 = (number) => raw(BigUint64Array)(BigInt(number));
const text = (string) => Buffer.concat([u64(Buffer.byteLength(string)), Buffer.from(string)]);

export const U32 = { tag: 4, encode: u32 };
export const I32 = { tag: 5, encode: raw(Int32Array) };
export const F32 = { tag: 6, encode: raw(Float32Array) };
export const BOOL = { tag: 7, encode: (flag) => Buffer.of(Number(flag)) };
export const STRING = { tag: 8, encode: text };
export const listOf = ({ tag, encode }) => ({
  tag: 9,
  encode: (items) => Buffer.concat([u32(tag), u64(items.length), ...items.map(encode)]),
});

/** `metadata` holds `[key, type, value]`. Each tensor's data must fill a multiple of 32 bytes. */
export function encodeGguf(metadata, tensors) {
  const parts = [Buffer.from('GGUF'), u32(3), u64(tensors.length), u64(metadata.length)];
  for (const [key, { tag, encode }, value] of metadata) parts.push(text(key), u32(tag), encode(value));
  let offset = 0;
  for (const { name, dimensions, data } of tensors) {
    parts.push(text(name), u32(dimensions.length), ...dimensions.map(u64), u32(0), u64(offset));
    offset += data.byteLength;
  }
  const head = Buffer.concat(parts);
  return Buffer.concat([head, Buffer.alloc(-head.length & 31), ...tensors.map(({ data }) => Buffer.from(data.buffer))]);
}

import { ProviderError } from '../errors.js';
import type { Upload } from './codec.js';

/** Node's decoder is many times faster than `atob`, which matters for megabytes of vectors. */
const { Buffer: NodeBuffer } = globalThis as { Buffer?: typeof Buffer };
const PIECE = 0x2000;

/** The bytes may be a view of a larger buffer. */
export function fromBase64(base64: string): Uint8Array {
  if (NodeBuffer) return NodeBuffer.from(base64, 'base64');
  try {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  } catch {
    throw new ProviderError('invalid_response', 'The reply holds base64 that is not valid.');
  }
}

export function toBase64(bytes: Uint8Array): string {
  if (NodeBuffer) return NodeBuffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('base64');
  let text = '';
  for (let at = 0; at < bytes.length; at += PIECE) text += String.fromCharCode(...bytes.subarray(at, at + PIECE));
  return btoa(text);
}

export function dataUrl({ mediaType, bytes }: Upload): string {
  return `data:${mediaType};base64,${toBase64(bytes)}`;
}

export function joinBytes(pieces: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece, at);
    at += piece.length;
  }
  return whole;
}

/** Puts a WAV header before 16-bit mono samples, so that a player can open them. */
export function toWav(samples: Uint8Array, sampleRate: number): Uint8Array {
  const header = new TextEncoder().encode('RIFF....WAVEfmt \x10\0\0\0\x01\0\x01\0........\x02\0\x10\0data....');
  const view = new DataView(header.buffer, header.byteOffset);
  view.setUint32(4, 36 + samples.length, true);
  view.setUint32(24, sampleRate, true);
  view.setUint32(28, sampleRate * 2, true);
  view.setUint32(40, samples.length, true);
  return joinBytes([header, samples]);
}

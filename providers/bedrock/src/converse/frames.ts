import { ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { EventStreamCodec } from '@smithy/eventstream-codec';

const LENGTH_BYTES = 4;
const SMALLEST_FRAME = 16;
const LARGEST_FRAME = 32 * 1024 * 1024;

const decoder = new TextDecoder();
const encoder = new TextEncoder();
export const codec: EventStreamCodec = new EventStreamCodec(
  (bytes) => (typeof bytes === 'string' ? bytes : decoder.decode(bytes)),
  (text) => encoder.encode(text),
);

export interface Frame {
  headers: Record<string, { value: unknown } | undefined>;
  payload: string;
}

function decodeFrame(bytes: Uint8Array): Frame {
  try {
    const { headers, body } = codec.decode(bytes);
    return { headers, payload: decoder.decode(body) };
  } catch (error) {
    throw new ProviderError('invalid_response', `The stream holds a corrupt frame: ${messageOf(error)}`);
  }
}

/** Cuts an AWS event stream into frames, each of which opens with its length. Every byte is copied once. */
export function frameReader(onFrame: (frame: Frame) => void): { bytes(chunk: Uint8Array): void; close(): void } {
  const length = new Uint8Array(LENGTH_BYTES);
  const lengthView = new DataView(length.buffer);
  let target = length;
  let filled = 0;

  function startFrame(): void {
    const size = lengthView.getUint32(0);
    if (size < SMALLEST_FRAME || size > LARGEST_FRAME) {
      throw new ProviderError(
        'invalid_response',
        `The stream is corrupt or not an AWS event stream: a frame claims ${size} bytes, and the limit is 32 MiB.`,
      );
    }
    target = new Uint8Array(size);
    target.set(length);
  }

  return {
    bytes(chunk) {
      for (let offset = 0; offset < chunk.length; ) {
        const piece = chunk.subarray(offset, offset + target.length - filled);
        target.set(piece, filled);
        filled += piece.length;
        offset += piece.length;
        if (filled < target.length) return;
        if (target === length) {
          startFrame();
        } else {
          const frame = decodeFrame(target);
          target = length;
          filled = 0;
          onFrame(frame);
        }
      }
    },
    close() {
      if (filled > 0) throw new ProviderError('invalid_response', 'The stream ended in the middle of a frame.');
    },
  };
}

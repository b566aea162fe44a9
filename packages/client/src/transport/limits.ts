import { ProviderError } from '@hermes/provider-core';

export const MIB: number = 1024 * 1024;

/** Limits on what a server may send. Each lies above real use, and together they fit a 256 MB heap. */
export const LIMITS = {
  /** One server-sent event, which may hold a generated image. */
  event: 32 * MIB,
  /** One body that is read whole. */
  body: 32 * MIB,
  /** One reply to an operation other than chat, or one file that such a reply points to. */
  download: 128 * MIB,
  /** One streamed body, framing included. */
  stream: 256 * MIB,
  /** The text, reasoning, arguments and signatures of one reply. Each delta counts as 32 characters more. */
  reply: 32 * MIB,
  /** The part of an error body that is read. */
  errorBody: MIB,
};

/** A request is built in memory, so its files together may be no larger. */
export const UPLOAD_LIMIT: number = 256 * MIB;

export function overLimit(limit: keyof typeof LIMITS): ProviderError {
  const message = `The server sent more than the limit of ${LIMITS[limit] / MIB} MiB for one ${limit}.`;
  return new ProviderError('invalid_response', message, { retryable: false });
}

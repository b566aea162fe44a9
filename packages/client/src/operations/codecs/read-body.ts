import { ProviderError } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { type CodecReply, joinBytes } from '@hermes/provider-core/operations';
import { createTextDecoder } from '#platform';
import type { ResponseInfo } from '../../attempt/classify.js';
import { parseBody } from '../../attempt/send-for-json.js';
import { LIMITS, overLimit } from '../../transport/limits.js';
import type { BodyReader } from '../../transport/types.js';

/**
 * Reads a whole body of any type, up to the limit for a download. JSON that was asked for is decoded as it arrives, so
 * that megabytes of vectors are not held twice.
 */
export function readReply(response: ResponseInfo, expectsJson = false): BodyReader<CodecReply> {
  const { headers } = response;
  if (Number(headers['content-length']) > LIMITS.download) throw overLimit('download');
  const mediaType = String(headers['content-type'] ?? '')
    .replace(/;.*/, '')
    .trim()
    .toLowerCase();
  const decoder = expectsJson && mediaType.endsWith('json') ? createTextDecoder() : undefined;
  const chunks: Uint8Array[] = [];
  let decoded = '';
  let length = 0;
  return {
    write(chunk) {
      length += chunk.length;
      if (length > LIMITS.download) throw overLimit('download');
      if (decoder) decoded += decoder.write(chunk);
      else chunks.push(chunk);
      return false;
    },
    end() {
      const bytes = decoder ? undefined : joinBytes(chunks.splice(0));
      // The reader outlives the reply, and must not keep its text.
      const whole = decoded;
      decoded = '';
      const text = (): string => (bytes ? new TextDecoder().decode(bytes) : whole);
      return {
        headers,
        mediaType,
        get bytes() {
          return bytes ?? new TextEncoder().encode(whole);
        },
        text,
        json() {
          if (!length) throw new ProviderError('invalid_response', 'The reply is empty.');
          return asObject(parseBody(text().trim(), response));
        },
      };
    },
  };
}

import { ProviderError } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { type CodecReply, joinBytes } from '@hermes/provider-core/operations';
import type { ResponseInfo } from '../../attempt/classify.js';
import { parseBody } from '../../attempt/send-for-json.js';
import { LIMITS, overLimit } from '../../transport/limits.js';
import type { BodyReader } from '../../transport/types.js';

const utf8 = new TextDecoder();

/** Reads a whole body of any type, up to the limit for a download. */
export function readReply(response: ResponseInfo): BodyReader<CodecReply> {
  const { headers } = response;
  if (Number(headers['content-length']) > LIMITS.download) throw overLimit('download');
  const chunks: Uint8Array[] = [];
  let length = 0;
  return {
    write(chunk) {
      length += chunk.length;
      if (length > LIMITS.download) throw overLimit('download');
      chunks.push(chunk);
      return false;
    },
    end() {
      const bytes = joinBytes(chunks.splice(0));
      const text = (): string => utf8.decode(bytes);
      function json(): ReturnType<CodecReply['json']> {
        if (!length) throw new ProviderError('invalid_response', 'The reply is empty.');
        return asObject(parseBody(text().trim(), response));
      }
      const mediaType = String(headers['content-type'] ?? '').replace(/;.*/, '');
      return { headers, mediaType: mediaType.trim().toLowerCase(), bytes, text, json };
    },
  };
}

import type { JsonObject } from '@hermes/provider-core';
import { isObject, parseJson } from '@hermes/provider-core/json';
import { Refusal } from '@hermes/provider-dialects';

const utf8 = new TextDecoder();

function joined(chunks: Uint8Array[], size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  let at = 0;
  for (const chunk of chunks) {
    bytes.set(chunk, at);
    at += chunk.length;
  }
  return bytes;
}

/** Reads a JSON object, and stops at `limit` bytes whether or not the request declared its length. */
export async function readBody(request: Request, limit: number): Promise<JsonObject> {
  const tooLarge = (): Refusal =>
    new Refusal(413, 'request_too_large', `The request body is over the gateway's limit of ${limit} bytes.`);
  if (Number(request.headers.get('content-length')) > limit) throw tooLarge();

  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let next = await reader?.read(); next && !next.done; next = await reader?.read()) {
    size += next.value.length;
    if (size > limit) throw tooLarge();
    chunks.push(next.value);
  }
  // Node decodes a whole buffer several times faster than a stream.
  const body = parseJson(utf8.decode(joined(chunks, size)));
  if (!isObject(body)) throw new Refusal(400, 'invalid_json', 'The request body must be a JSON object.');
  return body;
}

import type { JsonObject } from '@hermes/provider-core';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { Refusal } from '@hermes/provider-dialects';
import type { Exchange } from './exchange.js';
import { extentOf } from './json-extent.js';

/** Parsed, `[{},{},…]` takes twenty times its size, so the size of a body does not bound its memory. */
export const MOST_VALUES = 1_000_000;

export function jsonOf(bytes: Uint8Array, exchange: Exchange): JsonObject {
  if (bytes.length >= 2 * MOST_VALUES && extentOf(bytes, 0).values > MOST_VALUES)
    throw new Refusal(413, 'request_too_large', "The request body is over the gateway's limit of a million values.");
  const body = parseExact(exchange.decode(bytes));
  if (isObject(body)) return body;
  if (exchange.header('content-encoding'))
    throw new Refusal(415, 'unsupported_encoding', 'The gateway takes no compressed body. Send plain JSON.');
  throw new Refusal(400, 'invalid_json', 'The request body must be a JSON object.');
}

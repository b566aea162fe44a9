import type { JsonObject } from '@hermes/provider-core';
import { isObject, parseExact } from '@hermes/provider-core/json';
import { Refusal } from '@hermes/provider-dialects';
import type { Exchange } from './exchange.js';

/** Parsed, `[{},{},…]` takes twenty times its size, so the size of a body does not bound its memory. */
const MOST_VALUES = 1_000_000;
const [QUOTE, BACKSLASH, COMMA, BRACKET, BRACE] = [0x22, 0x5c, 0x2c, 0x5b, 0x7b];

function hasTooManyValues(bytes: Uint8Array): boolean {
  if (bytes.length < 2 * MOST_VALUES) return false;
  let values = 0;
  for (let i = 0; i < bytes.length && values <= MOST_VALUES; i++) {
    const byte = bytes[i];
    if (byte === COMMA || byte === BRACKET || byte === BRACE) values++;
    if (byte !== QUOTE) continue;
    for (i++; i < bytes.length && bytes[i] !== QUOTE; i++) if (bytes[i] === BACKSLASH) i++;
  }
  return values > MOST_VALUES;
}

export function jsonOf(bytes: Uint8Array, exchange: Exchange): JsonObject {
  if (hasTooManyValues(bytes))
    throw new Refusal(413, 'request_too_large', "The request body is over the gateway's limit of a million values.");
  const body = parseExact(exchange.decode(bytes));
  if (isObject(body)) return body;
  if (exchange.header('content-encoding'))
    throw new Refusal(415, 'unsupported_encoding', 'The gateway takes no compressed body. Send plain JSON.');
  throw new Refusal(400, 'invalid_json', 'The request body must be a JSON object.');
}

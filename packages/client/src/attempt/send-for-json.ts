import { type JsonObject, ProviderError } from '@hermes/provider-core';
import { isObject, parseJson } from '@hermes/provider-core/json';
import { TextReader } from '../transport/whole-body.js';
import type { Attempt } from './attempt.js';
import { classify, type ResponseInfo } from './classify.js';
import { type Outgoing, send } from './send.js';

/** Whether a body or an event that came under a 2xx status is an error all the same. */
export function holdsError(body: JsonObject): boolean {
  const { error } = body;
  return (
    Boolean(isObject(error) ? error.message || error.code || error.type : error) ||
    body.type === 'error' ||
    body.object === 'error'
  );
}

/** Parses a whole body that came with a 2xx status. HTML or an error object throws, in the server's own words. */
export function parseBody(
  text: string,
  response: ResponseInfo,
  parse: (text: string) => unknown = parseJson,
): JsonObject | unknown[] {
  const body = parse(text);
  if (Array.isArray(body) || (isObject(body) && !holdsError(body))) return body;
  if (body === undefined && /^[{[]/.test(text))
    throw new ProviderError('invalid_response', 'The reply is cut off, or is not valid JSON.');
  throw classify(body ?? text, response);
}

/** Sends a request whose body, if it has one, is `json`, and whose reply is one JSON value for `decode` to read. */
export async function sendForJson<T>(
  attempt: Attempt,
  outgoing: Outgoing,
  decode: (body: JsonObject | unknown[], response: ResponseInfo) => T,
): Promise<T> {
  const body = outgoing.body ?? (outgoing.json && JSON.stringify(outgoing.json));
  return send(attempt, { ...outgoing, body }, (status, headers) => {
    const response = { status, headers, profile: attempt.profile };
    return new TextReader('body', (text) => decode(parseBody(text.trim(), response), response));
  });
}

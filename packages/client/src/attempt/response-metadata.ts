import type { ResponseMetadata } from '@hermes/provider-core';
import { isSecretName, memo } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import { type ResponseInfo, requestIdOf } from './classify.js';

/** A shorter value, such as the "x" that local servers take, would hide ordinary headers. */
const SHORTEST_SECRET = 6;

/** A header that counts tokens, such as `x-amzn-bedrock-input-token-count`, holds no secret. */
const isHidden = memo((name) => isSecretName(name.replace(/token-(count|limit)/g, '')));

/**
 * The `response` of any operation's result: the headers without secrets, the request id, and what the body `said`.
 * `secrets` are the request's own, which a proxy may echo under any name.
 */
export function responseMetadata(
  response: ResponseInfo,
  said?: Omit<ResponseMetadata, 'headers'>,
  secrets: readonly (string | undefined)[] = [],
): ResponseMetadata {
  const headers: Record<string, string> = {};
  for (const name in response.headers) {
    const given = response.headers[name];
    if (given === undefined || isHidden(name)) continue;
    const value = typeof given === 'string' ? given : given.join(', ');
    if (!secrets.some((secret = '') => secret.length >= SHORTEST_SECRET && value.includes(secret)))
      headers[name] = value;
  }
  return compact({ requestId: requestIdOf({ ...response, headers }), ...said, headers }) as ResponseMetadata;
}

import type { ResponseMetadata } from '@hermes/provider-core';
import { isSecretName, memo } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import type { Secrets } from '../call/secrets.js';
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
  secrets: Secrets = [],
): ResponseMetadata {
  const long = secrets.filter((secret = '') => secret.length >= SHORTEST_SECRET) as string[];
  const headers: Record<string, string> = {};
  for (const name in response.headers) {
    const given = response.headers[name];
    if (given === undefined || isHidden(name)) continue;
    const value = typeof given === 'string' ? given : given.join(', ');
    if (!long.some((secret) => value.includes(secret))) headers[name] = value;
  }
  const metadata = (said && compact(said)) ?? {};
  const requestId = said?.requestId ?? requestIdOf({ headers });
  return Object.assign(metadata, requestId ? { requestId, headers } : { headers });
}

import type { ResponseMetadata } from '@hermes/provider-core';
import { memo } from '@hermes/provider-core/internal';
import { compact } from '@hermes/provider-core/json';
import { isSecretName, redact } from '../call/secrets.js';
import { type ResponseInfo, requestIdOf } from './classify.js';

/** A header that counts tokens, such as `x-ratelimit-remaining-tokens`, holds no secret. */
const isHidden = memo((name) => isSecretName(name.replace(/tokens|token-(count|limit)/g, '')));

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
    if (!secrets.some((secret) => secret && value.includes(secret) && redact(value, [secret]) !== value))
      headers[name] = value;
  }
  return { ...compact({ requestId: requestIdOf({ ...response, headers }), ...said }), headers };
}

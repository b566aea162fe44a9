import { matchWildcard } from '@hermes/provider-core/internal';
import { Refusal, type RequestHead, tokensOf } from '@hermes/provider-dialects';
import type { KeyOptions } from '../settings/options.js';

/** Whoever holds one token, and what they may do. */
export interface Key extends Omit<KeyOptions, 'token' | 'token_env'> {
  name: string;
  hasBudget: boolean;
  /** The token stays inside this function, so that printing a key does not show it. */
  accepts(given: string): boolean;
}

export function keyOf(name: string, { token = '', ...limits }: KeyOptions): Key {
  return {
    ...limits,
    name,
    hasBudget: limits.tokens_per_day !== undefined || limits.usd_per_day !== undefined,
    // It takes the same time wherever the two differ. Web Crypto has no such comparison, and Hono's is asynchronous.
    accepts(given) {
      let difference = given.length ^ token.length;
      for (let i = 0; i < token.length; i++) difference |= token.charCodeAt(i) ^ given.charCodeAt(i % given.length);
      return difference === 0;
    },
  };
}

/** The key whose token the request carries. Every key is compared, so that the time does not say which matched. */
export function authenticate(keys: readonly Key[], head: RequestHead): Key {
  let found: Key | undefined;
  for (const given of tokensOf(head)) for (const key of keys) if (key.accepts(given)) found ??= key;
  if (found) return found;
  const message = 'Send the gateway\'s token as your API key, such as "Authorization: Bearer <token>".';
  throw new Refusal(401, 'invalid_api_key', message);
}

export function matches(pattern: string, name: string): boolean {
  return pattern === name || matchWildcard(pattern, name) !== undefined;
}

export function mayUse({ models }: Key, model: string | undefined): boolean {
  return !models || models.some((pattern) => matches(pattern, model ?? ''));
}

export function checkModel(key: Key, model: string | undefined): void {
  if (mayUse(key, model)) return;
  const allowed = key.models?.length ? `Ask for one of: ${key.models.join(', ')}.` : 'It has no models.';
  const asked = model === undefined ? 'the default model' : `"${model}"`;
  throw new Refusal(403, 'model_not_allowed', `This key may not use ${asked}. ${allowed}`, 'model');
}

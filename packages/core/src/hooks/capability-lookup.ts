import { BoundedCache } from '../cache.js';
import { asObject, type JsonObject } from '../json.js';
import type { HookContext } from '../profile/types.js';
import { replaceInPath } from '../url.js';

const TIMEOUT_MS = 5_000;
const KEEP_ANSWER_MS = 600_000;
const KEEP_FAILURE_MS = 30_000;

export interface CapabilityQuery {
  /** Joined to the base URL without its `/v1`. */
  path: string;
  /** Makes the request a POST. */
  body?: JsonObject;
  /** Send no key. */
  anonymous?: boolean;
}

async function ask(context: HookContext, url: string, { body, anonymous }: CapabilityQuery): Promise<JsonObject> {
  const response = await context.fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: {
      accept: 'application/json',
      ...(body && { 'content-type': 'application/json' }),
      ...(context.apiKey && !anonymous && { authorization: `Bearer ${context.apiKey}` }),
    },
    body: body && JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return asObject(await response.json());
  await response.body?.cancel();
  throw new Error(`HTTP ${response.status}`);
}

/**
 * Makes a function with which a hook asks its server what a model can do. `read` picks what to remember from the
 * reply. The function gives `undefined` when the server cannot say, and in a dry run unless it already has the answer.
 */
export function capabilityLookup<T>(
  read: (reply: JsonObject) => T,
): (context: HookContext, query: CapabilityQuery) => Promise<T | undefined> {
  const cache = new BoundedCache<string, { expires: number; answer: Promise<T | undefined> }>();
  return async (context, query) => {
    const url = replaceInPath(context.baseUrl, /(\/v1)?$/, query.path);
    const key = JSON.stringify([url, query.body]);
    const cached = cache.get(key);
    if (cached && cached.expires > Date.now()) return cached.answer;
    if (context.dryRun) return undefined;
    const entry = {
      expires: Date.now() + KEEP_ANSWER_MS,
      answer: ask(context, url, query).then(read, (): undefined => {
        entry.expires = Date.now() + KEEP_FAILURE_MS;
      }),
    };
    cache.set(key, entry);
    return entry.answer;
  };
}

/** Why `reasoning` was dropped, when a lookup gave no answer. */
export const REASONING_UNKNOWN =
  'the server has not said whether this model reasons; set providerOptions.supportsReasoning to send it anyway';

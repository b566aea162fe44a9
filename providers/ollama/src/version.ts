import type { HookContext, HttpRequest } from '@hermes/provider-core';
import { BoundedCache, joinUrl } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import { rootOf } from './address.js';

const TIMEOUT_MS = 5_000;
const KEEP_MS = 600_000;

/** By the server's root. */
const versions = new BoundedCache<string, { expires: number; answer: Promise<string | undefined>; found?: string }>();

async function askVersion({ headers }: HttpRequest, { baseUrl, fetch }: HookContext): Promise<string | undefined> {
  const url = joinUrl(rootOf(baseUrl), '/api/version');
  const response = await fetch(url, { headers, redirect: 'error', signal: AbortSignal.timeout(TIMEOUT_MS) });
  const { version, ...more } = asObject(await response.json().catch(() => undefined));
  if (response.status >= 500) throw new Error(`HTTP ${response.status}`);
  // Other servers have this path too, but say more than their version.
  return response.ok && typeof version === 'string' && !Object.keys(more).length ? version : undefined;
}

/** Ollama's version, or `undefined` if the server does not have its native API. */
export function versionOf(request: HttpRequest, context: HookContext): Promise<string | undefined> {
  const root = rootOf(context.baseUrl);
  const known = versions.get(root);
  if (known && known.expires > Date.now()) return known.answer;
  const entry: NonNullable<typeof known> = {
    expires: Date.now() + KEEP_MS,
    answer: askVersion(request, context).then(
      (version) => (entry.found = version),
      () => {
        entry.expires = 0;
        return undefined;
      },
    ),
  };
  versions.set(root, entry);
  return entry.answer;
}

export const isKnownOllama = (baseUrl: string): boolean => Boolean(versions.get(rootOf(baseUrl))?.found);

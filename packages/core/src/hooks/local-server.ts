import { BoundedCache } from '../cache.js';
import type { HookContext, ProfileInput } from '../profile/types.js';
import { addressIn, pathOf } from '../url.js';
import { effortRule } from './reasoning-fields.js';

/** What a server is told to listen on, in a variable that its clients read too. */
const EVERY_ADDRESS = /^(0\.0\.0\.0|\[::\]|::$|(?=:\d+$))/;

/** A server's address as people write it. `gpu:8000` gets the scheme, and a missing port or `/v1` comes from `usual`. */
function completeUrl(written: string, usual: string): string {
  const bare = !written.includes('://');
  const given = bare ? `http://${written.replace(EVERY_ADDRESS, '127.0.0.1')}` : written;
  if (!URL.canParse(given)) return written;
  const url = new URL(given);
  if (bare && !/^[^/]*:\d+(\/|$)/.test(written)) url.port = new URL(usual).port;
  if (pathOf(usual).startsWith(`${pathOf(given)}/`)) url.pathname = pathOf(usual);
  return url.href;
}

/**
 * The profile of a Chat Completions server that users run themselves. `baseUrl` is its usual address. It needs no key,
 * owns no host, and takes a URL with or without `/v1`. `fallbackUrlEnvVar` is read when no other URL is set.
 * @example defineProvider(localServer({ name: 'acme', baseUrl: 'http://localhost:9000/v1' }))
 */
export function localServer(server: ProfileInput & { baseUrl: string; fallbackUrlEnvVar?: string }): ProfileInput {
  const { fallbackUrlEnvVar, ...fields } = server;
  const urls = new BoundedCache<string, string>();
  const complete = (written: string): string => completeUrl(written, server.baseUrl);
  return {
    hostnames: [],
    keyOptional: true,
    autoSelect: false,
    reasoning: [effortRule()],
    route({ baseUrl, env }: HookContext) {
      const fallback = baseUrl === server.baseUrl && fallbackUrlEnvVar && addressIn(env[fallbackUrlEnvVar]);
      return { baseUrl: urls.ensure(fallback || baseUrl, complete) };
    },
    ...fields,
  };
}

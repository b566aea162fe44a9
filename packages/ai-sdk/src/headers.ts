import { compact } from '@hermes/provider-core/json';

/** A call's own headers. The SDK adds its user agent to every call, but it is our client that makes the request. */
export function ownHeaders(headers: Record<string, string | undefined> = {}): Record<string, string> | undefined {
  const own = Object.entries(headers).filter(([name]) => name.toLowerCase() !== 'user-agent');
  return compact(Object.fromEntries(own)) as Record<string, string> | undefined;
}

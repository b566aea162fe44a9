// Every import of undici. Its index costs about 45 ms more than these modules alone, and the specifiers are
// literal so that bundlers can follow them.
import type { Client, ProxyAgent } from 'undici';

export async function loadClient(): Promise<typeof Client> {
  // @ts-expect-error undici types only its index.
  return (await import('undici/lib/dispatcher/client.js')).default;
}

export async function loadProxyAgent(): Promise<typeof ProxyAgent> {
  return (await import('undici')).ProxyAgent;
}

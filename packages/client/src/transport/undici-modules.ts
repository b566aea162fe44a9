// Every import of undici. Its index costs about 45 ms more than these modules alone, and the specifiers are
// literal so that bundlers can follow them.
import type { buildConnector, Client, ProxyAgent } from 'undici';

export async function loadClient(): Promise<[typeof Client, typeof buildConnector]> {
  // @ts-expect-error undici types only its index.
  const client = await import('undici/lib/dispatcher/client.js');
  // @ts-expect-error As above.
  const connector = await import('undici/lib/core/connect.js');
  return [client.default, connector.default];
}

export async function loadProxyAgent(): Promise<typeof ProxyAgent> {
  return (await import('undici')).ProxyAgent;
}

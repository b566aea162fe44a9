import type { Exchange, ResponseHeaders } from './exchange.js';

/** Lets a page read the response, if its origin is one of those allowed. */
export function allowOrigin(origins: readonly string[], exchange: Exchange, headers: ResponseHeaders): void {
  headers.vary = 'origin';
  const origin = exchange.header('origin');
  if (!origin || !(origins.includes(origin) || origins.includes('*'))) return;
  headers['access-control-allow-origin'] = origin;
  headers['access-control-expose-headers'] = 'retry-after, x-request-id, x-should-retry';
  if (exchange.method !== 'OPTIONS') return;
  headers['access-control-allow-methods'] = 'GET, POST';
  // Each SDK adds headers of its own.
  headers['access-control-allow-headers'] = exchange.header('access-control-request-headers') ?? '';
  headers['access-control-max-age'] = '600';
}

import type { buildConnector, Client, ProxyAgent } from 'undici';

export function loadClient(): typeof Client;
export function loadConnector(): typeof buildConnector;
export function loadProxyAgent(): typeof ProxyAgent;

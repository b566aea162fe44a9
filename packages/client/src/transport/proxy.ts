import { type Env, ProviderError } from '@hermes/provider-core';
import { hostMatches } from '@hermes/provider-core/hooks';

const LOOPBACK = 'localhost,127.0.0.0/8,::1,0.0.0.0';

function inRange(host: string, range: string): boolean {
  const { BlockList, isIP } = process.getBuiltinModule('node:net');
  const [address = '', bits] = range.split('/');
  const version = isIP(address);
  const widest = version === 4 ? 32 : 128;
  const prefix = Number(bits || widest);
  if (!version || !isIP(host) || !Number.isInteger(prefix) || prefix < 0 || prefix > widest) return false;
  const list = new BlockList();
  list.addSubnet(address, prefix, version === 4 ? 'ipv4' : 'ipv6');
  return list.check(host, isIP(host) === 4 ? 'ipv4' : 'ipv6');
}

/** Whether one `NO_PROXY` entry (a name, suffix, address or range, with or without a port) covers the URL. */
function covers(entry: string, url: URL): boolean {
  const [, name = entry, port] = /^\[(.*)\](?::(\d+))?$/.exec(entry) ?? /^([^:]*):(\d+)$/.exec(entry) ?? [];
  if (port && port !== (url.port || (url.protocol === 'https:' ? '443' : '80'))) return false;
  const host = url.hostname.replace(/^\[|[\].]$/g, '');
  return name === '*' || hostMatches(host, name.replace(/^\*?\./, '')) || inRange(host, name);
}

/** The proxy for a URL, by `HTTP_PROXY`, `HTTPS_PROXY` and `NO_PROXY` in either case. Loopback goes direct. */
export function proxyFor(address: string, env: Env): string | undefined {
  const read = (name: string): string | undefined => env[name]?.trim() || env[name.toUpperCase()]?.trim();
  const url = new URL(address);
  const proxy = (url.protocol === 'https:' && read('https_proxy')) || read('http_proxy');
  if (!proxy) return undefined;
  const direct = `${LOOPBACK},${read('no_proxy') ?? ''}`.toLowerCase().split(/[\s,]+/);
  if (direct.some((entry) => entry && covers(entry, url))) return undefined;
  const uri = proxy.includes('://') ? proxy : `http://${proxy}`;
  if (!/^(https?|socks5?):/i.test(uri) || !URL.canParse(uri))
    throw new ProviderError('config', 'HTTPS_PROXY or HTTP_PROXY is not an http, https or socks5 URL.');
  // undici percent-decodes the password, and throws on a bare percent sign.
  return uri.replace(/%(?![\da-f]{2})/gi, '%25');
}

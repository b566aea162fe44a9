// A URL in a reply must not have us fetch from the user's own network.
import type { LookupFunction } from 'node:net';
import { ProviderError } from '@hermes/provider-core';

/** An address, or a name that only a private network resolves. */
const NOT_PUBLIC = /^([\d.]+|\[.*|[^.]+\.?|.*\.(localhost|local|internal)\.?)$/;

/** 198.18.0.0/15 is left out, because desktop proxies give such an address to every public name. */
const PRIVATE_RANGES = [
  ...['0.0.0.0/8', '10.0.0.0/8', '100.64.0.0/10', '127.0.0.0/8', '169.254.0.0/16', '172.16.0.0/12'],
  ...['192.0.0.0/24', '192.168.0.0/16', '224.0.0.0/3', '::/96', 'fc00::/7', 'fe80::/9', 'ff00::/8'],
];

export const isPublicName = (host: string): boolean => !NOT_PUBLIC.test(host);

export function notPublic(): ProviderError {
  return new ProviderError('invalid_response', 'its URL is not a public one', { retryable: false });
}

function hasPrivate(addresses: string[]): boolean {
  const ranges = new (process.getBuiltinModule('node:net').BlockList)();
  const familyOf = (address: string): 'ipv4' | 'ipv6' => (address.includes(':') ? 'ipv6' : 'ipv4');
  for (const [start = '', bits] of PRIVATE_RANGES.map((range) => range.split('/')))
    ranges.addSubnet(start, Number(bits), familyOf(start));
  return addresses.some((address) => ranges.check(address, familyOf(address)));
}

/** `dns.lookup` that refuses a private address. A socket connects to what it gives, so no second answer can differ. */
export const publicLookup: LookupFunction = (host, options, callback) => {
  process.getBuiltinModule('node:dns').lookup(host, options, (error, found, family) => {
    if (error) return callback(error, found);
    const addresses = typeof found === 'string' ? [found] : found.map(({ address }) => address);
    callback(hasPrivate(addresses) ? notPublic() : null, found, family);
  });
};

/** The same check beforehand, for Bun's and Deno's `fetch`, which take no lookup. */
export async function checkAddresses(host: string): Promise<void> {
  const resolve = async (): Promise<{ address: string }[]> =>
    process.getBuiltinModule('node:dns').promises.lookup(host, { all: true });
  // A worker has no resolver, and no private network either. Any other failure is for `fetch` to report.
  const found = await resolve().catch(() => undefined);
  if (found && hasPrivate(found.map(({ address }) => address))) throw notPublic();
}

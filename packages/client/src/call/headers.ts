import { ProviderError } from '@hermes/provider-core';

const NAME = /^[\w!#$%&'*+.^`|~-]+$/;
const UNSAFE = /[^\t -~]+/g;

/** Configured headers with lower-case names. One that cannot be sent is refused, without showing its value. */
export function checkedHeaders(headers: Readonly<Record<string, string>> = {}): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => {
      if (NAME.test(name) && value.trim().search(UNSAFE) < 0) return [name.toLowerCase(), value.trim()];
      const message = `The header ${JSON.stringify(name)} holds a line break or another character that HTTP does not allow.`;
      throw new ProviderError('config', message);
    }),
  );
}

/** A hook's headers may hold the caller's text, such as a session id, which is percent-encoded where it must be. */
export function encodedHeaders(headers: Record<string, string>): Record<string, string> {
  const encode = (value: string): string => String(value).toWellFormed().replace(UNSAFE, encodeURIComponent);
  return checkedHeaders(Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, encode(value)])));
}

import { ProviderError } from '@hermes/provider-core';
import { asObject, isObject, parseJson } from '@hermes/provider-core/json';

const VERSION = 1;

export interface SavedKey {
  type: 'api_key';
  key: string;
  /** The one origin that may get the key, for a profile that stands for any URL. */
  origin?: string;
}

export interface SavedLogin {
  type: 'oauth';
  accessToken: string;
  refreshToken?: string;
  /** Milliseconds since the epoch. */
  expiresAt?: number;
  /** When the access token arrived, which with `expiresAt` gives its lifetime. */
  issuedAt?: number;
  /** The endpoint that issued the tokens, which is the only one that may renew them. */
  tokenUrl: string;
  clientId: string;
}

/** By provider name, in lower case. */
export type Entries = Map<string, SavedKey | SavedLogin>;

const isText = (value: unknown): boolean => typeof value === 'string' && value !== '';
const isOptionalText = (value: unknown): boolean => value === undefined || isText(value);
const isOptionalTime = (value: unknown): boolean =>
  value === undefined || (typeof value === 'number' && !Number.isNaN(new Date(value).getTime()));

function isEntry(value: unknown): value is SavedKey | SavedLogin {
  const { type, key, origin, accessToken, refreshToken, expiresAt, issuedAt, tokenUrl, clientId } = asObject(value);
  if (type === 'api_key') return isText(key) && isOptionalText(origin);
  return (
    type === 'oauth' &&
    [accessToken, tokenUrl, clientId].every(isText) &&
    isOptionalText(refreshToken) &&
    [expiresAt, issuedAt].every(isOptionalTime)
  );
}

/** Errors never quote the file, since any part of it may be a secret. */
export function parseEntries(text: string, path: string): Entries {
  const corrupt = (fault: string): ProviderError =>
    new ProviderError(
      'config',
      `The credential store ${path} is corrupt: ${fault}. It was left as it is. Repair it, or delete it and log in again.`,
    );
  const file = parseJson(text);
  if (!isObject(file)) throw corrupt(file === undefined ? 'it is not valid JSON' : 'it is not a JSON object');
  if (typeof file.version === 'number' && file.version > VERSION) {
    throw new ProviderError(
      'config',
      `The credential store ${path} has format version ${file.version}. Upgrade @hermes/provider-auth to read it.`,
    );
  }
  if (file.version !== VERSION) throw corrupt(`"version" is not ${VERSION}`);
  if (!isObject(file.providers)) throw corrupt('"providers" is not an object');
  const entries: Entries = new Map();
  for (const [name, entry] of Object.entries(file.providers)) {
    const fault = `entry ${entries.size + 1} of "providers"`;
    if (!isEntry(entry)) throw corrupt(`${fault} is neither a key nor a login`);
    if (entries.has(name.toLowerCase())) throw corrupt(`${fault} repeats a name`);
    entries.set(name.toLowerCase(), entry);
  }
  return entries;
}

export function formatEntries(entries: Entries): string {
  return `${JSON.stringify({ version: VERSION, providers: Object.fromEntries(entries) }, null, 2)}\n`;
}

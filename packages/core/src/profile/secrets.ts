import { isObject } from '../json.js';
import { isSecretName } from '../secret-names.js';

/** The settings of a file that may hold secrets. */
interface Written {
  baseUrl?: unknown;
  headers?: unknown;
  /** Data such as an extra body, in which a field's name says whether it is secret. */
  fields?: unknown;
  /** The values that were filled in from variables. */
  filled?: readonly string[];
}

function textsIn(value: unknown, secret: boolean): string[] {
  if (typeof value === 'string') return secret ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, secret));
  return Object.entries(isObject(value) ? value : {}).flatMap(([name, item]) =>
    textsIn(item, secret || isSecretName(name)),
  );
}

/** A URL's user and password, and the values in its query that `isSecret` picks, both as written and decoded. */
function secretsInUrl(url: string, isSecret: (name: string) => boolean = isSecretName): string[] {
  const user = /\/\/([^/?#]*)@/.exec(url)?.[1]?.split(':') ?? [];
  const pairs = /\?([^#]*)/.exec(url)?.[1]?.split('&') ?? [];
  const query = pairs.flatMap((pair) => {
    const [name = '', decoded = ''] = [...new URLSearchParams(pair)][0] ?? [];
    return isSecret(name) ? [pair.slice(pair.indexOf('=') + 1), decoded] : [];
  });
  return [...user, ...query].filter(Boolean);
}

/** A request's path goes between a base URL and its query, so a secret URL is masked in pieces. */
function piecesOf(value: string): string[] {
  if (!/^https?:\/\//i.test(value)) return [value];
  return [value, value.replace(/\/?([?#].*)?$/s, ''), ...secretsInUrl(value, () => true)];
}

/**
 * The secrets in what a user wrote in a file: every header's value, every value that came from a variable, and
 * whatever has a secret's name in a URL or among the fields.
 */
export function secretsIn({ baseUrl, headers, fields, filled = [] }: Written): string[] {
  // A server that refuses `Bearer abc` may quote only the `abc`.
  const values = textsIn(headers, true).flatMap((value) => [
    value.trim(),
    value.replace(/^\s*(bearer|basic|token) /i, '').trim(),
  ]);
  const all = [
    ...values,
    ...filled.flatMap((value) => piecesOf(value.trim())),
    ...(typeof baseUrl === 'string' ? secretsInUrl(baseUrl) : []),
    ...textsIn(fields, false),
  ];
  return [...new Set(all)].filter(Boolean);
}

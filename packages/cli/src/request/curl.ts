import type { BuiltRequest } from '@hermes/provider-client';
import { MASK } from '@hermes/provider-core/internal';
import { printableJson } from '../terminal/text.js';

/** Linux refuses one argument of 128 KiB. */
const LONGEST_ARGUMENT = 100_000;

/** Names the variable for a secret that stands in a header, or in the URL if there is no `header`. */
export type NameSecret = (secret: string, header: string | undefined) => string;

const quoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** One shell word, with a variable in place of each secret that `masked` hides. */
function word(masked: string, revealed: string, variableFor: (secret: string) => string): string {
  const [first = '', ...rest] = masked.split(MASK);
  let at = first.length;
  const pieces = rest.map((text) => {
    const end = text ? revealed.indexOf(text, at + 1) : revealed.length;
    const secret = revealed.slice(at, end);
    at = end + text.length;
    return `"$${variableFor(secret)}"${text && quoted(text)}`;
  });
  return quoted(first) + pieces.join('');
}

/** A POSIX shell command that sends the request. No secret is in it, and nothing else in it is expanded. */
export function curlCommand(masked: BuiltRequest, revealed: BuiltRequest, nameSecret: NameSecret): string {
  const url =
    masked.url === revealed.url
      ? quoted(masked.url)
      : word(masked.url, revealed.url, (secret) => nameSecret(secret, undefined));
  const headers = Object.entries(masked.headers).map(([name, value]) => {
    const line = word(`${name}: ${value}`, `${name}: ${revealed.headers[name]}`, (secret) => nameSecret(secret, name));
    return `-H ${line}`;
  });
  const json = printableJson(masked.body);
  const body =
    Buffer.byteLength(json) > LONGEST_ARGUMENT
      ? `--data-binary @- <<'JSON'\n${json}\nJSON`
      : `--data-raw ${quoted(json)}`;
  return [`curl -sS --no-buffer --globoff ${url}`, ...headers, body].join(' \\\n  ');
}

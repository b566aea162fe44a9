// A reply's blocks in words, for a target that cannot take them in their own form.
import type { JsonObject } from './json.js';
import type { ReplyPart } from './reply-parts.js';

/** The most characters of one value that another provider is shown. */
const LONGEST_NOTE = 4000;
/** Fields that mean something only to their issuer. */
const OPAQUE = /encrypted|signature|fingerprint|^(search_suggestions|renderedContent|png)$/i;

function readable(value: unknown): string {
  const keep = (key: string, inner: unknown): unknown =>
    OPAQUE.test(key) || (typeof inner === 'string' && /^[\w+/=]{200}/.test(inner)) ? undefined : inner;
  const text = typeof value === 'string' ? value : JSON.stringify(value, keep);
  return text.length > LONGEST_NOTE ? `${text.slice(0, LONGEST_NOTE).toWellFormed()}…` : text;
}

export function blockNote(block: JsonObject): string {
  return `[${readable(block)}]`;
}

/** Text, reasoning and calls have no note. */
export function partNote(part: ReplyPart): string | undefined {
  if (part.type === 'media')
    return part.transcript ?? `[Generated ${part.mediaType}${part.url ? `: ${part.url}` : ''}]`;
  if (part.type === 'unknown') return blockNote(part.data);
  if (part.type !== 'vendor_tool') return undefined;
  const { name, input, output } = part;
  return `[Ran ${name}${input == null ? '' : ` with ${readable(input)}`}${output == null ? '' : `. Result: ${readable(output)}`}]`;
}

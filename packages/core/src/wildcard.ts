/** What the first `*` of a pattern matches in `text`, if the whole pattern matches. It takes linear time. */
export function matchWildcard(pattern: string, text: string): string | undefined {
  const [first = '', ...rest] = pattern.split('*');
  const last = rest.pop();
  if (last === undefined || !text.startsWith(first) || !text.endsWith(last)) return undefined;
  const end = text.length - last.length;
  let at = first.length;
  let matched: string | undefined;
  for (const piece of rest) {
    const found = text.indexOf(piece, at);
    if (found < 0) return undefined;
    matched ??= text.slice(at, found);
    at = found + piece.length;
  }
  return at > end ? undefined : (matched ?? text.slice(at, end));
}

/** Edits between two words, where swapping neighbours counts as one. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    rows.push(row);
    for (let j = 1; j <= b.length; j++) {
      const swap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) : Infinity;
      row.push(Math.min(at(i - 1, j), at(i, j - 1), swap, at(i - 1, j - 1) - Number(a[i - 1] === b[j - 1])) + 1);
    }
  }
  return at(a.length, b.length);
}

/** ` Did you mean "x"?` for the nearest candidates, or `''` when none is near. */
export function didYouMean(word: string, candidates: Iterable<string>): string {
  let best = word.length > 4 ? 2 : 1;
  let nearest: string[] = [];
  for (const candidate of new Set(candidates)) {
    if (Math.abs(candidate.length - word.length) > best) continue;
    const edits = distance(word.toLowerCase(), candidate.toLowerCase());
    if (edits < best) [best, nearest] = [edits, []];
    if (edits === best) nearest.push(`"${candidate}"`);
  }
  return nearest.length ? ` Did you mean ${nearest.slice(0, 3).join(' or ')}?` : '';
}

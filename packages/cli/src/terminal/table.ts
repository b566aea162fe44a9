import { type Span, stdout, textOf } from './screen.js';
import { oneLine } from './text.js';
import { fitted, widthOf } from './width.js';

const GAP = 2;

/**
 * Prints aligned columns, the most useful first. In a narrow terminal the last is cut, or left out if little of it
 * would show. The first is what the user will copy, so it is always whole.
 */
export function printTable(headings: string[], body: Span[][]): void {
  const rows = [headings.map((heading): Span => ['dim', heading]), ...body];
  const texts = rows.map((row) => row.map((cell) => oneLine(textOf(cell))));
  const widths: number[] = [];
  let room = stdout.width;
  for (const [i, heading] of headings.entries()) {
    const wanted = texts.reduce((widest, row) => Math.max(widest, widthOf(row[i] ?? '')), 0);
    if (i > 0 && room < Math.min(wanted, heading.length + 4)) break;
    widths.push(i === 0 ? wanted : Math.min(wanted, room));
    room -= wanted + GAP;
  }
  for (const [r, row] of rows.entries()) {
    const last = widths.findLastIndex((_, i) => texts[r]?.[i]);
    const cells = widths.slice(0, last + 1).map((width, i): Span => {
      const cell = row[i] ?? '';
      const text = fitted(texts[r]?.[i] ?? '', width);
      const padded = i === last ? text : text + ' '.repeat(Math.max(0, width - widthOf(text)) + GAP);
      return typeof cell === 'string' ? padded : [cell[0], padded];
    });
    stdout.line(...cells);
  }
}

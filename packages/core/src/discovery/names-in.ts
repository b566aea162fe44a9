import { fs } from '../node/builtins.js';

const NAME = String.raw`[^\s"'\x60,;:#(){}[\]$@\p{Cc}]+`;
const NAMING = String.raw`(?<![\w-])(?:(?:name|extends)["']?[ \t]*:|getProviderProfile\()[ \t]*["'\x60]?(${NAME})`;
const MAX_SEARCHED = 2 ** 20;
const COMMENT_LINE = /^[ \t\uFEFF]*(#|\/\/).*/gm;

/** The providers that a file which cannot be loaded seems to be about. */
export function namesIn(file: string): string[] {
  try {
    if (!fs.statSync(file).isFile()) return [];
    // A file in the wrong encoding still shows its names once the zero bytes are gone.
    const text = fs.readFileSync(file).toString('utf8', 0, MAX_SEARCHED).replaceAll('\0', '').replace(COMMENT_LINE, '');
    return [...text.matchAll(new RegExp(NAMING, 'giu'))].map((match) => match[1] as string);
  } catch {
    return [];
  }
}

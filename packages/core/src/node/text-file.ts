import { messageOf, ProviderError } from '../errors.js';
import { fs } from './builtins.js';

const utf8 = new TextDecoder('utf-8', { fatal: true });

/**
 * The text of a UTF-8 file without its byte-order mark, or `undefined` when there is no such file. Any other
 * failure is a `config` error that names the file. `maxBytes` defaults to 1 MiB.
 */
export function readTextFile(file: string, maxBytes: number = 2 ** 20): string | undefined {
  let fault = 'it is not UTF-8 text. Save it as UTF-8.';
  try {
    const stats = fs.statSync(file, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) fault = 'it is not a regular file.';
    else if (stats.size > maxBytes) fault = `it is larger than the limit of ${maxBytes / 1024} KiB.`;
    else {
      const text = utf8.decode(fs.readFileSync(file));
      if (!text.includes('\0')) return text;
    }
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'ENOTDIR') return undefined;
    if (!(error instanceof TypeError)) fault = messageOf(error);
  }
  throw new ProviderError('config', `Cannot read ${file}: ${fault}`);
}

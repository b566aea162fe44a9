import { warn } from '../terminal/screen.js';
import { printableJson } from '../terminal/text.js';

/** Lines that come within this time share one write. */
const BATCH_MS = 10;
/** Past this backlog, lines are dropped, so that a reader who has stopped cannot use up the memory. */
const MOST_UNREAD_BYTES = 16 * 1024 * 1024;

/** One line of JSON for each request, on standard output. Whatever happens to its reader, the gateway goes on. */
export class RequestLogWriter {
  #lines = '';
  #dropping = false;

  constructor() {
    // Other commands end when their reader does.
    process.stdout.removeAllListeners('error').on('error', (error) => this.#drop(error.message));
  }

  readonly add = (entry: object): void => {
    if (!this.#lines) setTimeout(this.flush, BATCH_MS);
    this.#lines += `${printableJson(entry)}\n`;
  };

  readonly flush = (): void => {
    const lines = this.#lines;
    this.#lines = '';
    if (process.stdout.writableLength > MOST_UNREAD_BYTES) this.#drop('nothing reads standard output');
    else if (lines) process.stdout.write(lines, (error) => error || this.#resume());
  };

  #resume(): void {
    if (!process.stdout.writableLength) this.#dropping = false;
  }

  #drop(cause: string): void {
    if (!this.#dropping) warn(`Log lines are being lost: ${cause}.`);
    this.#dropping = true;
  }
}

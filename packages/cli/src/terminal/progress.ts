import { stderr } from './screen.js';
import { fitted } from './table.js';
import { oneLine } from './text.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const PLAIN_AFTER_MS = 3000;

/** Shows that the command is waiting, until the function that it returns is called. A log gets one line. */
export function startProgress(label: string): () => void {
  const started = Date.now();
  let frame = 0;
  function draw(): void {
    const seconds = Math.floor((Date.now() - started) / 1000);
    const text = `${FRAMES[frame++ % FRAMES.length]} ${oneLine(label)}${seconds ? ` ${seconds}s` : ''}`;
    stderr.transient(['dim', fitted(text, stderr.width - 1)]);
  }
  const timer =
    stderr.isTerminal && process.env.TERM !== 'dumb'
      ? setInterval(draw, FRAME_MS)
      : setTimeout(() => stderr.line(`${oneLine(label)}…`), PLAIN_AFTER_MS);
  return () => {
    clearTimeout(timer);
    stderr.write();
  };
}

export function withProgress<T>(label: string, work: Promise<T>): Promise<T> {
  return work.finally(startProgress(label));
}

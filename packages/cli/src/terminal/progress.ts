import { stderr } from './screen.js';
import { oneLine } from './text.js';
import { fitted } from './width.js';

const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
const PLAIN_AFTER_MS = 3000;

/** Shows that the command is waiting, until the function that it returns is called. A log gets a line when the label has changed. */
export function startProgress(given: string | (() => string)): () => void {
  const label = (): string => oneLine(typeof given === 'string' ? given : given());
  const started = Date.now();
  let frame = 0;
  function draw(): void {
    const seconds = Math.floor((Date.now() - started) / 1000);
    const text = `${FRAMES[frame++ % FRAMES.length]} ${label()}${seconds ? ` ${seconds}s` : ''}`;
    stderr.transient(['dim', fitted(text, stderr.width - 1)]);
  }
  let logged: string | undefined;
  function log(): void {
    if (label() !== logged) stderr.line(`${label()}…`);
    logged = label();
  }
  const timer =
    stderr.isTerminal && process.env.TERM !== 'dumb' ? setInterval(draw, FRAME_MS) : setInterval(log, PLAIN_AFTER_MS);
  return () => {
    clearInterval(timer);
    stderr.write();
  };
}

export function withProgress<T>(label: string, work: Promise<T>): Promise<T> {
  return work.finally(startProgress(label));
}

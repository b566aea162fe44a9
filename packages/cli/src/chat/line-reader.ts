import { createInterface } from 'node:readline';

export const COMMAND = /^\/[a-z]+(\s|$)/i;

export interface LineReader {
  /** The next message or command, or `undefined` once the user has left. Pasted lines make one message. */
  next(): Promise<string | undefined>;
  close(): void;
}

/** Reads a conversation from the terminal. `interrupt` gets each Ctrl-C first, and says whether it used it. */
export function lineReader(interrupt: () => boolean): LineReader {
  const terminal = createInterface({ input: process.stdin, output: process.stderr, prompt: '> ', historySize: 200 });
  const lines: string[] = [];
  let closed = false;
  let wake = (): void => undefined;

  terminal.on('line', (line) => {
    lines.push(line);
    // A paste arrives all at once, and its last line may still be open.
    setImmediate(() => terminal.line || wake());
  });
  terminal.on('close', () => {
    closed = true;
    wake();
  });
  terminal.on('SIGINT', () => {
    const typing = terminal.line !== '' || lines.length > 0;
    lines.length = 0;
    if (interrupt()) return;
    if (!typing) return terminal.close();
    terminal.write('', { ctrl: true, name: 'e' });
    terminal.write('', { ctrl: true, name: 'u' });
  });

  return {
    async next(): Promise<string | undefined> {
      if (lines.length === 0 && !closed) {
        terminal.prompt(true);
        await new Promise<void>((resolve) => {
          wake = resolve;
        });
      }
      if (lines.length === 0) return undefined;
      return lines.splice(0, COMMAND.test(lines[0] ?? '') ? 1 : lines.length).join('\n');
    },
    close: () => terminal.close(),
  };
}

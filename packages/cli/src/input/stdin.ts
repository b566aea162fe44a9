import { once } from 'node:events';
import { fstatSync } from 'node:fs';
import { refuse } from '../failure.js';
import { withProgress } from '../terminal/progress.js';
import { note } from '../terminal/screen.js';

/** The limit on standard input, a request file and an image. */
export const MAX_INPUT_BYTES = 32 * 2 ** 20;
const SOCKET_PATIENCE_MS = 1000;

export async function readStdinBytes(): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    bytes += chunk.length;
    if (bytes > MAX_INPUT_BYTES) refuse(`Standard input is larger than the limit of ${MAX_INPUT_BYTES / 2 ** 20} MiB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function readAll(): Promise<string> {
  const bytes = await readStdinBytes();
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return refuse('Standard input is not UTF-8 text. Convert it to UTF-8, or give a picture with --image.');
  }
}

/** All of standard input. */
export function readStdin(): Promise<string> {
  return process.stdin.isTTY ? readAll() : withProgress('Reading standard input', readAll());
}

/**
 * Standard input, if there is any. A shell's pipe or file is always read to its end. A program that spawns this one
 * often leaves it a socket that is never written to or closed, so a silent socket is given up on.
 */
export async function readStdinIfGiven(howToWait: string): Promise<string> {
  if (process.stdin.isTTY) return '';
  if (fstatSync(0).isSocket()) {
    try {
      await once(process.stdin, 'readable', { signal: AbortSignal.timeout(SOCKET_PATIENCE_MS) });
    } catch {
      note(`Standard input is open but silent, so it was not read. ${howToWait}`);
      return '';
    }
  }
  return readStdin();
}

/** Whether there is a person to ask. */
export function isInteractive(): boolean {
  return Boolean(process.stdin.isTTY && process.stderr.isTTY);
}

// A lock between processes: a folder whose modification time its holder keeps updating. The usual libraries
// (proper-lockfile, lockfile) install signal handlers on import, and those end a process that has its own.
import { mkdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { asObject } from '@hermes/provider-core/json';

/** A lock that has not been touched for this long belongs to a process that died. */
const STALE_MS = 10_000;
const TOUCH_MS = 2500;

const touchedAt = (folder: string): number | undefined => statSync(folder, { throwIfNoEntry: false })?.mtimeMs;
const isStale = (folder: string): boolean => Date.now() - (touchedAt(folder) ?? Infinity) > STALE_MS;
const remove = (folder: string): void => rmSync(folder, { recursive: true, force: true });

function create(folder: string): boolean {
  try {
    mkdirSync(folder);
    return true;
  } catch (error) {
    if (asObject(error).code === 'EEXIST') return false;
    throw error;
  }
}

/** One waiter at a time may remove a stale lock. Otherwise a second could remove the new lock that the first took. */
function removeIfStale(folder: string): void {
  if (!isStale(folder)) return;
  const turn = `${folder}.clearing`;
  if (isStale(turn)) remove(turn);
  if (!create(turn)) return;
  try {
    if (isStale(folder)) remove(folder);
  } finally {
    remove(turn);
  }
}

function hold(folder: string): () => void {
  let ours = touchedAt(folder);
  /** After a suspend, the lock may have passed to another process. */
  function ifStillOurs(action: () => void): void {
    try {
      if (touchedAt(folder) === ours) action();
    } catch {
      // A lock that cannot be touched or removed goes stale by itself.
    }
  }
  function touch(): void {
    utimesSync(folder, new Date(), new Date());
    ours = touchedAt(folder);
  }
  const timer = setInterval(ifStillOurs, TOUCH_MS, touch).unref();
  return () => {
    clearInterval(timer);
    ifStillOurs(() => remove(folder));
  };
}

/** Waits up to `waitMs` for the lock on `file`, and returns the function that releases it. */
export async function lock(file: string, waitMs: number): Promise<() => void> {
  const folder = `${file}.lock`;
  const deadline = Date.now() + waitMs;
  while (!create(folder)) {
    if (Date.now() > deadline) throw new Error(`another process has held ${folder} for ${waitMs / 1000} s.`);
    removeIfStale(folder);
    await sleep(20 + Math.random() * 40);
  }
  return hold(folder);
}

import type { Stats } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fs } from './builtins.js';

/** A draft's name: the file's own, the writer's process id, and a random part. */
const DRAFT = /^(.+)\.(\d+)-[0-9a-f]{8}\.draft$/;

/** The file that a write to `file` would change: the end of its links, which need not exist yet. */
export function writeTarget(file: string): string {
  if (fs.statSync(file, { throwIfNoEntry: false })) return fs.realpathSync(file);
  if (!fs.lstatSync(file, { throwIfNoEntry: false })) return file;
  return writeTarget(resolve(fs.realpathSync(dirname(file)), fs.readlinkSync(file)));
}

function hasEnded(pid: number): boolean {
  try {
    return !process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/** A writer that was killed could not remove its draft, which may hold keys. */
function removeAbandonedDrafts(target: string): void {
  for (const name of fs.readdirSync(dirname(target))) {
    const [, file, pid] = DRAFT.exec(name) ?? [];
    if (file === basename(target) && hasEnded(Number(pid))) fs.rmSync(join(dirname(target), name), { force: true });
  }
}

function keepOwner(draft: string, { uid, gid }: Stats): void {
  try {
    fs.chownSync(draft, uid, gid);
  } catch {
    // Only root may give a file away. Anyone else who can replace it becomes its owner.
  }
}

/**
 * Writes all of `text`, or throws the system's error and leaves the file as it was, with no draft beside it.
 * It follows links and keeps the owner. Missing folders are made for this user alone.
 * @param mode The file's permissions. Default: those that it has, or the usual ones for a new file.
 */
export function writeTextFile(file: string, text: string, mode?: number): void {
  const target = writeTarget(file);
  fs.mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  removeAbandonedDrafts(target);
  const old = fs.statSync(target, { throwIfNoEntry: false });
  const permissions = mode ?? old?.mode;
  const draft = `${target}.${process.pid}-${crypto.randomUUID().slice(0, 8)}.draft`;
  try {
    fs.writeFileSync(draft, text, { mode: permissions, flag: 'wx', flush: true });
    if (old) keepOwner(draft, old);
    // The umask may have taken some away.
    if (permissions !== undefined && (fs.statSync(draft).mode ^ permissions) & 0o777) fs.chmodSync(draft, permissions);
    fs.renameSync(draft, target);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

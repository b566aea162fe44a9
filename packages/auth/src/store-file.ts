import { closeSync, mkdirSync, openSync, statSync, unlinkSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Awaitable, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { readTextFile, writeTarget, writeTextFile } from '@hermes/provider-core/node';
import { type Entries, formatEntries, parseEntries, type SavedLogin } from './format.js';
import { lock } from './lock.js';

/** How long to wait for the lock: longer than the slowest refresh, and than a dead process's lock takes to go stale. */
const LOCK_WAIT_MS = 140_000;
/** Disk space to reserve beyond the file's size, since new tokens may be longer than the old ones. */
const GROWTH_BYTES = 32_768;

/** The store's file. Reads take no lock, since a write replaces the whole file at once. */
export class StoreFile {
  readonly path: string;
  #cached: { stamp: string; entries: Entries } | undefined;
  /** Renewed logins that could not be written yet, by provider, with the refresh token that each one spent. */
  readonly #unsaved = new Map<string, { spent: string; login: SavedLogin }>();

  constructor(path: string) {
    this.path = path;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** The entries. While the file is unchanged this costs one `stat`. */
  read(): Entries {
    let entries = this.#try('read', () => this.#readFile());
    for (const [name, { spent, login }] of this.#unsaved) {
      const saved = entries.get(name);
      // A login or a logout since then wins.
      if (saved?.type === 'oauth' && saved.refreshToken === spent) entries = new Map(entries).set(name, login);
    }
    return entries;
  }

  /** Runs `task` while no other process may write. Only such a task may call the methods below. */
  async locked<T>(task: () => Awaitable<T>): Promise<T> {
    const release = await this.#lock().catch((error: unknown) => {
      throw this.#failure('lock', error);
    });
    try {
      this.#cached = undefined;
      return await task();
    } finally {
      release();
    }
  }

  /** Applies an edit to what is on disk at this moment. */
  save(edit?: (entries: Entries) => void): void {
    this.#cached = undefined;
    const entries = new Map(this.read());
    edit?.(entries);
    this.#cached = undefined;
    this.#try('write', () => writeTextFile(this.path, formatEntries(entries), 0o600));
    this.#unsaved.clear();
  }

  /** Saves a renewed login. Its tokens exist nowhere else, so if that fails they are kept for the next `save`. */
  saveRenewed(name: string, spent: string, login: SavedLogin): void {
    try {
      this.save((entries) => entries.set(name, login));
    } catch {
      this.#unsaved.set(name, { spent, login });
    }
  }

  /** Runs `task` only if the file can be replaced, and meanwhile holds the disk space for a longer one. */
  async withRoom<T>(task: () => Promise<T>): Promise<T> {
    const { randomBytes } = await import('node:crypto');
    this.save();
    const placeholder = `${writeTarget(this.path)}.${randomBytes(4).toString('hex')}`;
    const handle = this.#try('write', () => openSync(placeholder, 'wx', 0o600));
    try {
      this.#try('write', () => {
        // A removed file keeps its space until it is closed, and leaves nothing if the process is killed.
        unlinkSync(placeholder);
        writeFileSync(handle, randomBytes(statSync(this.path).size + GROWTH_BYTES), { flush: true });
      });
      return await task();
    } finally {
      closeSync(handle);
    }
  }

  #readFile(): Entries {
    const stats = statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return new Map();
    const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
    if (this.#cached?.stamp !== stamp) {
      const text = readTextFile(this.path);
      this.#cached = { stamp, entries: text === undefined ? new Map() : parseEntries(text, this.path) };
    }
    return this.#cached.entries;
  }

  async #lock(): Promise<() => void> {
    // Homes that link to one store must share its lock.
    const target = writeTarget(this.path);
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    return lock(target, LOCK_WAIT_MS);
  }

  #try<T>(action: string, step: () => T): T {
    try {
      return step();
    } catch (error) {
      throw this.#failure(action, error);
    }
  }

  #failure(action: string, error: unknown): ProviderError {
    if (error instanceof ProviderError) return error;
    return new ProviderError('config', `Cannot ${action} the credential store ${this.path}: ${messageOf(error)}`);
  }
}

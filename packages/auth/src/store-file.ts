import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Awaitable, ProviderError } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { asObject } from '@hermes/provider-core/json';
import { readTextFile } from '@hermes/provider-core/node';
import { type Entries, formatEntries, parseEntries } from './format.js';

/** Longer than one refresh may take, and than a dead process's lock takes to go stale (10 s). */
const LOCK_WAIT_MS = 60_000;

/** The store's file. Reads take no lock, since a write replaces the whole file at once. */
export class StoreFile {
  readonly path: string;
  #cached: { stamp: string; entries: Entries } | undefined;

  constructor(path: string) {
    this.path = path;
  }

  /** The entries. While the file is unchanged this costs one `stat`. */
  read(): Entries {
    try {
      const stats = statSync(this.path, { throwIfNoEntry: false });
      if (!stats) return new Map();
      const stamp = `${stats.ino} ${stats.size} ${stats.ctimeMs}`;
      if (this.#cached?.stamp !== stamp) {
        const text = readTextFile(this.path);
        this.#cached = { stamp, entries: text === undefined ? new Map() : parseEntries(text, this.path) };
      }
      return this.#cached.entries;
    } catch (error) {
      throw this.#failure('read', error);
    }
  }

  /** Runs `task` while no other process may write. `save` applies an edit to what is on disk at that moment. */
  async locked<T>(task: (save: (edit: (entries: Entries) => void) => void) => Awaitable<T>): Promise<T> {
    const { target, release } = await this.#lock().catch((error: unknown) => {
      throw this.#failure('lock', error);
    });
    try {
      this.#cached = undefined;
      return await task((edit) => this.#save(target, edit));
    } finally {
      // A lock that cannot be released goes stale by itself.
      await release().catch(() => {});
    }
  }

  async #lock(): Promise<{ target: string; release: () => Promise<void> }> {
    const { lock } = await import('proper-lockfile');
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    // Homes that link to one store must share its lock, and a write must not replace the link.
    const target = statSync(this.path, { throwIfNoEntry: false }) ? realpathSync(this.path) : this.path;
    const deadline = Date.now() + LOCK_WAIT_MS;
    for (;;) {
      try {
        // A holder that loses the lock, as after a suspend, must still save the token that it was given.
        return { target, release: await lock(target, { realpath: false, onCompromised: () => {} }) };
      } catch (error) {
        // The library's own retries would also wait out a read-only folder.
        if (asObject(error).code !== 'ELOCKED' || Date.now() > deadline) throw error;
        await sleep(20 + Math.random() * 40);
      }
    }
  }

  #save(target: string, edit: (entries: Entries) => void): void {
    this.#cached = undefined;
    const entries = new Map(this.read());
    edit(entries);
    this.#cached = undefined;
    // One name for every draft, so that the tokens in a killed writer's draft are gone after the next write.
    const draft = `${target}.tmp`;
    try {
      rmSync(draft, { force: true });
      writeFileSync(draft, formatEntries(entries), { mode: 0o600, flag: 'wx', flush: true });
      renameSync(draft, target);
    } catch (error) {
      throw this.#failure('write', error);
    }
  }

  #failure(action: string, error: unknown): ProviderError {
    if (error instanceof ProviderError) return error;
    return new ProviderError('config', `Cannot ${action} the credential store ${this.path}: ${messageOf(error)}`);
  }
}

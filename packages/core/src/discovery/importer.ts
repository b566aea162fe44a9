import { AsyncLocalStorage } from 'node:async_hooks';
import { realpathSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { JsonObject } from '../json.js';
import type { ProviderProfile } from '../profile/types.js';
import type { Plugin, PluginCode } from './plugin.js';

const TIME_LIMIT_SECONDS = 10;

/** What importing a plugin gave. */
export interface Imported {
  exports: JsonObject;
  /** The profiles that it passed to `registerProvider`. */
  registered: ProviderProfile[];
  /** What it threw. */
  failure?: { error: unknown };
}

/** An import in progress. */
export interface Importing extends Imported {
  /** This plugin, and those that are waiting for it. */
  chain: Plugin[];
  file?: string;
  /** The imports that its own lookups started. */
  queue: Promise<unknown>;
}

const context = new AsyncLocalStorage<Importing>();
const active = new Set<Importing>();
const started = new WeakMap<Plugin, Promise<Imported>>();
const finished = new WeakSet<Plugin>();
const application: Pick<Importing, 'chain' | 'queue'> = { chain: [], queue: Promise.resolve() };

/** Bun does not carry the context into a module's top level, so there the plugin is known by its file. */
function importOnStack(): Importing | undefined {
  const stack = process.versions.bun ? new Error().stack : undefined;
  const importing = [...active].findLast(({ file }) => file && stack?.includes(file));
  if (importing) context.enterWith(importing);
  return importing;
}

/** The import that the caller is part of. The application's own calls, made meanwhile, are part of none. */
export function currentImport(): Importing | undefined {
  if (active.size === 0) return undefined;
  const importing = context.getStore() ?? importOnStack();
  return importing && active.has(importing) ? importing : undefined;
}

async function run(code: PluginCode, chain: Plugin[]): Promise<Imported> {
  const importing: Importing = { chain, queue: Promise.resolve(), exports: {}, registered: [] };
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    const fault = `it did not finish loading in ${TIME_LIMIT_SECONDS} seconds.`;
    timer = setTimeout(() => reject(new Error(fault)), TIME_LIMIT_SECONDS * 1000);
  });
  active.add(importing);
  try {
    importing.file = realpathSync(code.locate());
    const url = pathToFileURL(importing.file).href;
    const module = context.run(importing, () => import(/* webpackIgnore: true */ /* @vite-ignore */ url));
    importing.exports = await Promise.race([module, overdue]);
    // A plugin without top-level await registers in the `then` of a lookup.
    for (let queue: unknown; queue !== importing.queue; await new Promise(setImmediate)) {
      queue = importing.queue;
      await queue;
    }
  } catch (error) {
    importing.failure = { error };
  }
  clearTimeout(timer);
  active.delete(importing);
  // While it is enabled, Node 20 tracks every promise in the process.
  if (active.size === 0) context.disable();
  return importing;
}

/**
 * Imports a plugin once, and gives the outcome to `settle`. Imports take turns, and one that a plugin causes runs
 * within that plugin's turn, so two plugins that look each other up cannot wait for each other.
 */
export function importPlugin(
  plugin: Plugin,
  code: PluginCode,
  settle: (imported: Imported) => void,
): Promise<Imported> {
  if (finished.has(plugin)) return started.get(plugin) as Promise<Imported>;
  const asker = currentImport() ?? application;
  const turn = asker.queue.then(() => {
    const outcome =
      started.get(plugin) ??
      run(code, [...asker.chain, plugin]).then((imported) => {
        settle(imported);
        finished.add(plugin);
        return imported;
      });
    started.set(plugin, outcome);
    return outcome;
  });
  asker.queue = turn;
  return turn;
}

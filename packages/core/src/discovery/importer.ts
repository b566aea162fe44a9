import { asyncHooks, fs, nodeUrl } from '../node/builtins.js';
import type { ProviderProfile } from '../profile/types.js';
import { type Imported, type Plugin, type PluginCode, withTimeLimit } from './plugin.js';

/** An import in progress. */
export interface Importing extends Imported {
  /** This plugin, and those that are waiting for it. */
  chain: Plugin[];
  file?: string;
  /** The imports that its own lookups started. */
  queue: Promise<unknown>;
}

const context = new asyncHooks.AsyncLocalStorage<Importing>();
const active = new Set<Importing>();
const started = new WeakMap<Plugin, Promise<Imported>>();
const finished = new WeakSet<Plugin>();
/** A module runs only once, so what it registered is kept for a second reader, such as the conformance check. */
const registeredByFile = new Map<string, ProviderProfile[]>();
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

function importFile(file: string): Promise<Imported['exports']> {
  const url = nodeUrl.pathToFileURL(file).href;
  return import(/* webpackIgnore: true */ /* @vite-ignore */ url);
}

async function run(code: PluginCode, chain: Plugin[]): Promise<Imported> {
  const importing: Importing = { chain, queue: Promise.resolve(), exports: {}, registered: [] };
  active.add(importing);
  try {
    const file = code.load ? undefined : fs.realpathSync(code.locate?.() ?? '');
    if (file) {
      importing.file = file;
      importing.registered = registeredByFile.get(file) ?? [];
      registeredByFile.set(file, importing.registered);
    }
    const load = code.load ?? (() => importFile(file as string));
    importing.exports = await withTimeLimit(context.run(importing, load));
    // A plugin without top-level await registers in the `then` of a lookup.
    for (let queue: unknown; queue !== importing.queue; await new Promise(setImmediate)) {
      queue = importing.queue;
      await queue;
    }
  } catch (error) {
    importing.failure = { error };
  }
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

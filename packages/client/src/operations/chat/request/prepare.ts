import type { Awaitable, HookContext, JsonObject } from '@hermes/provider-core';
import { snapshot } from '../../../call/snapshot.js';
import type { Draft } from '../draft.js';
import type { HookRunner } from './hook-runner.js';

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  const keys = Object.keys(a);
  return (
    keys.length === Object.keys(b).length && keys.every((key) => same((a as JsonObject)[key], (b as JsonObject)[key]))
  );
}

/** Runs `prepareMessages` or `prepareTools` on a copy of a list, and notes the change if the hook did not. */
export async function prepare<T>(
  draft: Draft,
  hooks: HookRunner,
  path: 'messages' | 'tools',
  list: readonly T[],
  hook: (list: readonly T[], context: HookContext) => Awaitable<readonly T[]>,
): Promise<readonly T[]> {
  const { profile, attempt } = draft;
  const name = path === 'tools' ? 'prepareTools' : 'prepareMessages';
  const noted = attempt.log.adjustments.length;
  async function run(context: HookContext): Promise<readonly T[]> {
    const result = await hook.call(
      profile,
      list.map((item, i) => snapshot(item, path, i)),
      context,
    );
    if (!Array.isArray(result)) throw new Error(`it must return the ${path}`);
    return result;
  }
  const prepared = await hooks.run(name, run, (result) => !same(list, result));
  if (attempt.log.adjustments.length > noted) return prepared;
  if (same(list, prepared)) return list;
  draft.adjuster(`${profile.name} ${name}`)(path, 'changed', "the vendor's own rule");
  return prepared;
}

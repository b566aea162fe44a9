import type { HookContext, JsonObject } from '@hermes/provider-core';
import { adjuster, runHook, type Session } from '../../../attempt/attempt.js';

/** Levels to copy. Messages have not been checked for cycles yet, so theirs end at a part's or a call's fields. */
const LEVELS = { messages: 5, tools: Infinity };

const isPlain = (value: unknown): value is JsonObject =>
  Array.isArray(value) || (value as JsonObject | undefined)?.constructor === Object;

function copyOf(value: unknown, levels: number): unknown {
  if (!levels || !isPlain(value)) return value;
  if (Array.isArray(value)) return value.map((item) => copyOf(item, levels - 1));
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key], levels - 1);
  return copy;
}

function same(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isPlain(a) || !isPlain(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => same(a[key], b[key]));
}

/** Runs a hook on a copy of the caller's list, and notes the change if the hook did not. */
export async function prepare<T>(
  session: Session,
  hook: string,
  path: keyof typeof LEVELS,
  list: readonly T[],
  run: (list: readonly T[], context: HookContext) => readonly T[] | Promise<readonly T[]>,
): Promise<readonly T[]> {
  const noted = session.adjustments.length;
  const prepared = await runHook(session, hook, async () => {
    const result = await run.call(session.target.profile, copyOf(list, LEVELS[path]) as T[], session.context);
    if (!Array.isArray(result)) throw new Error(`it must return the ${path}`);
    return result;
  });
  if (session.adjustments.length > noted) return prepared;
  if (same(list, prepared)) return list;
  adjuster(session, `${session.target.profile.name} ${hook}`)(path, 'changed', "the vendor's own rule");
  return prepared;
}

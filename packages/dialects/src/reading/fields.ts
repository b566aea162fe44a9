// Reading the fields of a body that has not been checked.
import type { Effort, JsonObject } from '@hermes/provider-core';
import { EFFORTS, effortForBudget } from '@hermes/provider-core/hooks';
import { isObject, LongInteger } from '@hermes/provider-core/json';
import type { RequestHead } from '../dialect.js';
import { Refusal } from '../failure.js';
import type { Translation } from './translation.js';

export function invalid(path: string, problem: string): never {
  throw new Refusal(400, 'invalid_value', `${path} ${problem}`, path);
}

/** The model string, if there is one. */
export function modelOf({ model }: JsonObject): string | undefined {
  if (model == null || typeof model === 'string') return model ?? undefined;
  return invalid('model', 'must be a string such as "provider:model".');
}

export function streamOf({ stream }: JsonObject): boolean {
  if (stream == null || typeof stream === 'boolean') return stream === true;
  throw new Refusal(400, 'invalid_type', 'stream must be true or false.', 'stream');
}

/** An optional list of objects. `index` fills the `[]` in `path`, which is put together only for a refusal. */
export function objectsAt(list: unknown, path: string, index?: number): JsonObject[] {
  if (list == null) return [];
  if (Array.isArray(list) && list.every(isObject)) return list;
  return invalid(path.replace('[]', `[${index}]`), 'must be a list of objects.');
}

export function stringAt(value: unknown, path: string, index?: number): string {
  return typeof value === 'string' ? value : invalid(path.replace('[]', `[${index}]`), 'must be a string.');
}

export function capAt(value: unknown, path: string): number | undefined {
  if (value == null) return undefined;
  return Number.isInteger(value) && Number(value) > 0
    ? Number(value)
    : invalid(path, 'must be a positive whole number.');
}

/** A 64-bit seed is rounded, which keeps it as repeatable as it was. */
export const seedOf = (seed: unknown): unknown => (seed instanceof LongInteger ? Number(seed.digits) : seed);

/** The client's reasoning setting for an effort. One that it does not know may still suit the caller's own vendor. */
export function reasoningOf(effort: unknown, path: string, translation: Translation): JsonObject {
  if (EFFORTS.includes(effort as Effort)) return { effort };
  translation.drop(path, 'no other protocol has this effort');
  return { enabled: true };
}

/** A budget of thinking tokens, with the nearest effort for a model that takes no budget. */
export const budgetOf = (budget: number): JsonObject => ({ effort: effortForBudget(budget), budget });

/** Those of the named headers that the caller sent. */
export function headersOf(head: RequestHead, names: readonly string[]): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const name of names) {
    const value = head.header(name);
    if (value) headers[name] = value;
  }
  return headers;
}

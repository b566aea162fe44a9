import { matchWildcard } from '@hermes/provider-core/internal';
import type { Alias, AliasTarget, Fallback } from '../call/options.js';

/** What an alias stands for, with any `*` in its targets filled in. */
export interface Expansion {
  /** `entry` is the same object on every call, and `model` is its model for this call. */
  pool: { entry: AliasTarget; model: string }[];
  fallbacks: { entry: Fallback; model: string }[] | undefined;
}

function find(aliases: Readonly<Record<string, Alias>>, name: string): [Alias, matched?: string] | undefined {
  if (Object.hasOwn(aliases, name) && aliases[name]) return [aliases[name]];
  let best: [pattern: string, matched: string] | undefined;
  for (const pattern in aliases) {
    const matched = aliases[pattern] && matchWildcard(pattern, name);
    if (matched !== undefined && pattern.length > (best?.[0].length ?? 0)) best = [pattern, matched];
  }
  return best && [aliases[best[0]] as Alias, best[1]];
}

/** The alias of this name, else the longest pattern that matches it. */
export function expandAlias(aliases: Readonly<Record<string, Alias>> | undefined, name: string): Expansion | undefined {
  const [alias, matched] = (aliases && find(aliases, name)) ?? [];
  if (alias === undefined) return undefined;
  const { targets, fallbacks } =
    typeof alias === 'string' ? { targets: [{ model: alias }], fallbacks: undefined } : alias;
  const fill = (model: string): string => (matched === undefined ? model : model.replace('*', () => matched));
  const filled = <T extends Fallback>(entry: T): { entry: T; model: string } => ({ entry, model: fill(entry.model) });
  return { pool: targets.map(filled), fallbacks: fallbacks?.map(filled) };
}

/** A number in (0, 1) that depends only on `text`: FNV-1a, then MurmurHash3's final mix. */
function fraction(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (((hash ^ (hash >>> 16)) >>> 0) + 0.5) / 2 ** 32;
}

/**
 * A pool in the order to try it, each member coming first in proportion to its weight. With a `sessionId` the order is
 * drawn from the id (rendezvous hashing), so that every process sends that conversation to the same member.
 */
export function orderPool(pool: Expansion['pool'], sessionId: string | undefined): Expansion['pool'] {
  if (pool.length < 2) return pool;
  const scored = pool.map((member, i) => {
    const draw = sessionId ? fraction(`${sessionId} ${i} ${member.model}`) : Math.random();
    return { member, score: (member.entry.weight ?? 1) / -Math.log(draw) };
  });
  return scored.sort((a, b) => b.score - a.score).map(({ member }) => member);
}

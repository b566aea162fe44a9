import type { ToolCallIdRule } from '@hermes/provider-core';
import { memo } from '@hermes/provider-core/internal';

const ALPHABET = '0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

const compile = memo((pattern) => new RegExp(pattern));

/** Letters and digits that depend only on `text`. Two FNV-style lanes give 64 bits. */
export function hashId(text: string, length: number): string {
  let a = 0x811c9dc5;
  let b = 0x9e3779b9;
  let id = '';
  for (let i = 0; id.length < length; i++) {
    const code = i < text.length ? text.charCodeAt(i) : i;
    a = Math.imul(a ^ code, 0x01000193) ^ (b >>> 15);
    b = Math.imul(b ^ code, 0x85ebca6b) ^ (a >>> 13);
    if (i > text.length) id += ALPHABET[((a ^ b) >>> 0) % ALPHABET.length];
  }
  return id;
}

/**
 * Gives each call, in order, an id that is legal for the target and unique in the request. A legal id that has not
 * been seen stays, and any other gets the same replacement on every turn.
 */
export function createIdMapper(rules: (ToolCallIdRule | undefined)[]): (id: string) => string {
  const applying = rules.filter((rule) => rule !== undefined);
  const patterns = applying.map((rule) => compile(rule.pattern));
  const length = Math.min(24, ...applying.map((rule) => rule.length ?? Infinity));
  const used = new Set<string>();
  const replacements = new Map<string, number>();
  return (given) => {
    let id = given;
    if (id === '' || !id.isWellFormed() || used.has(id) || !patterns.every((pattern) => pattern.test(id))) {
      let count = replacements.get(given) ?? 0;
      do id = hashId(`${count++} ${given}`, length);
      while (used.has(id));
      replacements.set(given, count);
    }
    used.add(id);
    return id;
  };
}

// The gateway checks a call's model, size and key. These fields would let a caller get round that check.
import type { Adjustment, JsonObject } from '@hermes/provider-core';
import { isObject } from '@hermes/provider-core/json';

const anyOf = (...names: string[]): RegExp => new RegExp(`^(${names.join('|')})$`, 'iu');

/** The client reads none of these, but an upstream may, above all one that is itself a proxy. */
const FORBIDDEN: [names: RegExp, reason: string][] = [
  [
    anyOf('base_?url', 'api_?base', 'api_?key', '(extra_|default_)?headers', 'authorization', 'user_config'),
    'a request cannot choose a URL, header or key',
  ],
  [
    anyOf('models', 'model_?(id|name|list)', '(\\w+_)?fallbacks', 'deployment_id', 'engine', 'preset', '__proto__'),
    'only the model field names a model',
  ],
  [anyOf('native_body'), 'it would reach the target unchecked'],
];
/** These count only at the top level and in lower case. Servers written in Go would read `Model` as `model`. */
const CHECKED = anyOf('model', 'n', 'store', 'stream', 'messages', 'input', 'contents');
const REPLIES = anyOf('best_of', 'n_cmpl', 'num_generations', 'candidate_?count');
const CAPS = anyOf('max_(completion_|output_)?tokens');
const NESTED = anyOf('extra_body', 'generation_?config');
const DEEPEST = 4;

function objection(name: string, value: unknown, depth: number): string | undefined {
  if (REPLIES.test(name)) return value === 1 ? undefined : 'a call has one reply';
  const misspelt = name !== name.toLowerCase() || /[^ -~]/.test(name);
  if (CHECKED.test(name) && (depth > 0 || misspelt)) return 'only the top-level field of this name counts';
  if (CAPS.test(name) && misspelt) return 'only the field in lower case counts';
  if (depth >= DEEPEST && NESTED.test(name)) return 'it is nested too deeply';
  return FORBIDDEN.find(([names]) => names.test(name))?.[1];
}

/** Takes those fields out of a body, and lists each in `dropped`. */
export function guard(fields: JsonObject, dropped: Adjustment[], prefix = '', depth = 0): void {
  for (const name in fields) {
    const value = fields[name];
    const reason = objection(name, value, depth);
    if (reason) {
      delete fields[name];
      dropped.push({ path: prefix + name, action: 'dropped', reason, by: 'gateway' });
    } else if (isObject(value) && NESTED.test(name)) guard(value, dropped, `${prefix}${name}.`, depth + 1);
  }
}

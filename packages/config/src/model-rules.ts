import type { ModelRule } from '@hermes/provider-core';
import { messageOf } from '@hermes/provider-core/hooks';
import { validateModelRules } from '@hermes/provider-core/internal';
import { isObject } from '@hermes/provider-core/json';
import { identify, type Providers } from './providers.js';
import type { Section } from './section.js';

/** `default_max_tokens`, `Default-Max-Tokens` and `DEFAULT_MAX_TOKENS` all become `defaultMaxTokens`. */
function camelCase(key: string): string {
  const words = /[-_]|^[A-Z]+$/.test(key) ? key.toLowerCase() : key.replace(/^./, (first) => first.toLowerCase());
  return words.replace(/[-_](.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The fields that hold a model's id or a name, which YAML may have read as a number. */
const TEXT_FIELDS = ['match', 'like', 'provider'];

/** A number or a flag is text when it is quoted, or comes from a variable. */
const unquoted = (value: unknown): unknown =>
  typeof value === 'string' && /^(\d+|true|false)$/.test(value) ? JSON.parse(value.replace(/^0+\B/, '')) : value;

/** The rules in `model_rules`. One with a mistake gets a warning and is left out. */
export async function readModelRules(providers: Providers, root: Section): Promise<ModelRule[] | undefined> {
  const key = root.key('model_rules');
  const written = root.raw('model_rules') ?? [];
  if (!Array.isArray(written))
    return root.warn([key], 'must be a list, so it is ignored. Start each rule with "- match:".');
  const rules: ModelRule[] = [];
  for (const [i, item] of written.entries()) {
    const faults: string[] = [];
    const fields = Object.entries(isObject(item) ? item : {}).map(([name, value]) => {
      const field = camelCase(name);
      const within = [key, i, name];
      return [
        field,
        TEXT_FIELDS.includes(field) ? root.textAt(within, value, faults) : unquoted(root.dataAt(within, value, faults)),
      ];
    });
    if (faults.length > 0) continue;
    const rule: unknown[] = [Object.fromEntries(fields.filter(([, value]) => value != null))];
    try {
      validateModelRules(rule, '');
      rules.push(...rule);
    } catch (error) {
      root.warn([key, i], `is ignored: ${messageOf(error).replace(/\[0\]\.?/, '')}`);
    }
  }
  // The client compares a rule's provider with the profile's own name, such as `custom:work` for `work`.
  for (const rule of rules) if (rule.provider) rule.provider = (await identify(providers, rule.provider)).name;
  return rules.length > 0 ? rules : undefined;
}

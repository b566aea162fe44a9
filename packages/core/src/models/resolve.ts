import { EFFORTS } from './effort.js';
import type { ModelRule, ModelRules } from './types.js';

/** No vendor's id is this long. Cutting it bounds the time that a pattern can take. */
const LONGEST_ID = 512;

function matches({ match, provider: only }: ModelRule, provider: string, model: string): boolean {
  if (only && only.toLowerCase() !== provider.toLowerCase()) return false;
  return new RegExp(match, 'i').test(model.slice(0, LONGEST_ID));
}

/** The rules that apply to a model, weakest first. A rule with `like` comes after those of the model that it names. */
export function applicableRules(rules: readonly ModelRule[], provider: string, model: string): ModelRule[] {
  const matched = rules.filter((rule) => matches(rule, provider, model));
  const alias = matched.findLast((rule) => rule.like);
  if (!alias?.like) return matched;
  // A rule is followed only once, so rules that name each other come to an end.
  const others = rules.filter((rule) => rule !== alias);
  return [...new Set([...applicableRules(others, provider, alias.like), ...matched.slice(matched.lastIndexOf(alias))])];
}

/** What applicable rules say together. Of a chain of `like`, the result names the model at its end. */
export function mergeRules(applicable: readonly ModelRule[]): ModelRules {
  const { match: _match, provider: _provider, ...rules }: Partial<ModelRule> = Object.assign({}, ...applicable);
  const { efforts } = rules;
  if (efforts) rules.efforts = EFFORTS.filter((effort) => efforts.includes(effort));
  if (rules.like) rules.like = applicable.find((rule) => rule.like)?.like;
  return Object.freeze(rules);
}

import type { JsonObject, Reasoning, ReasoningRule } from '@hermes/provider-core';
import { clampEffort, reasoningSetting } from '@hermes/provider-core/hooks';
import { DEFAULT_API_MODE } from '@hermes/provider-core/internal';
import { mapStrings } from '../../../call/map-strings.js';
import type { Draft } from '../draft.js';

/** The reasoning that the request or the client asks for. No vendor knows the effort `ultra`, so it becomes `max`. */
export function askedReasoning(draft: Draft): Reasoning | undefined {
  const { reasoning } = draft.attempt.context;
  if (reasoning?.effort !== 'ultra') return reasoning;
  draft.adjuster('model rules')('reasoning.effort', 'changed', 'ultra counts as max');
  return { ...reasoning, effort: 'max' };
}

/** The profile's rule for this model and protocol. */
export function reasoningRule({ profile, protocol, model, attempt }: Draft): ReasoningRule | undefined {
  return profile.reasoning?.find(
    ({ apiMode = DEFAULT_API_MODE, models }) =>
      (apiMode === attempt.context.apiMode || apiMode === protocol.name) &&
      (!models || model.toLowerCase().search(models) >= 0),
  );
}

/** The body fields that a rule gives for a reasoning setting. */
export function ruleFields(
  rule: ReasoningRule,
  reasoning: Reasoning | undefined,
  draft: Draft,
): JsonObject | undefined {
  const setting = reasoningSetting(reasoning);
  const adjust = draft.adjuster(draft.profile.name);
  const isEffort = setting !== 'unset' && setting !== 'on' && setting !== 'off';
  const own = rule[setting] ?? (isEffort ? rule.effort : undefined);
  if (isEffort && rule.on && (!own || JSON.stringify(own) === JSON.stringify(rule.on)))
    adjust('reasoning.effort', 'dropped', `this model has no effort ${setting}, so reasoning is only turned on`);
  const wanted = isEffort ? setting : setting === 'off' ? 'none' : 'medium';
  const fill = (text: string): string => (text === '$effort' ? clampEffort(wanted, rule.efforts ?? [], adjust) : text);
  return mapStrings(own ?? (isEffort ? rule.on : undefined), fill);
}

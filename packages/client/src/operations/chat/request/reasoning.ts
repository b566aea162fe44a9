import type { ChatRequest, JsonObject, ModelRules, Reasoning, ReasoningRule } from '@hermes/provider-core';
import { clampEffort, effortRange, reasoningSetting, wantedEffort } from '@hermes/provider-core/hooks';
import { DEFAULT_API_MODE } from '@hermes/provider-core/internal';
import { mapStrings } from '../../../call/map-strings.js';
import type { Draft } from '../draft.js';
import { forcesTool } from './forced-tool.js';

/** Whether a model thinks under a setting that has been fitted to it. */
export function thinks(rules: ModelRules, reasoning: Reasoning | undefined): boolean {
  const setting = reasoningSetting(reasoning);
  return setting === 'unset' ? rules.thinksByDefault === true : setting !== 'off';
}

function fitSummary(reasoning: Reasoning | undefined, draft: Draft): Reasoning | undefined {
  if (!reasoning?.summary || (draft.protocol.takesSummary && !draft.rules.refusesSummary && !reasoningRule(draft)))
    return reasoning;
  const { summary, ...rest } = reasoning;
  if (summary !== 'auto')
    draft.adjuster('model rules')('reasoning.summary', 'dropped', 'this target has no choice of summaries');
  return rest;
}

/** The reasoning that the request or the client asks for, as this model can take it. */
export function fitReasoning(request: ChatRequest, draft: Draft): Reasoning | undefined {
  const { rules } = draft;
  const reasoning = fitSummary(draft.attempt.context.reasoning, draft);
  if (rules.forcedTools === 'unless-thinking' && forcesTool(request) && thinks(rules, reasoning)) {
    const action = rules.thinksByDefault ? 'changed' : 'dropped';
    draft.adjuster('model rules')('reasoning', action, 'this model cannot be made to call a tool while it thinks');
    return rules.thinksByDefault ? { enabled: false } : undefined;
  }
  if (!reasoning) return undefined;
  const adjust = draft.adjuster('model rules');
  const setting = reasoningSetting(reasoning);
  const { efforts } = rules;
  const obstacle =
    (rules.thinking === 'never' && 'this model does not reason') ||
    (efforts?.length === 0 && 'this model takes no reasoning setting') ||
    (setting === 'off' && !efforts && rules.alwaysThinks && 'this model cannot stop reasoning');
  if (obstacle) return void adjust('reasoning', 'dropped', obstacle);
  if (setting === 'on') return reasoning;
  // No vendor knows the effort `ultra`.
  const effort = clampEffort(wantedEffort(setting), efforts ?? effortRange('none', 'max'), adjust);
  if (effort === wantedEffort(setting)) return reasoning;
  return setting === 'off' ? { enabled: true, effort } : { ...reasoning, effort };
}

/** The profile's rule for this model and protocol. */
export function reasoningRule({ profile, protocol, model, rules, attempt }: Draft): ReasoningRule | undefined {
  return profile.reasoning?.find(
    ({ apiMode = DEFAULT_API_MODE, models, knownEfforts }) =>
      (apiMode === attempt.context.apiMode || apiMode === protocol.name) &&
      (!knownEfforts || rules.efforts?.length) &&
      (!models || (rules.like ?? model).toLowerCase().search(models) >= 0),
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
  if (
    isEffort &&
    rule.on &&
    (!own || (JSON.stringify(own) === JSON.stringify(rule.on) && !JSON.stringify(own).includes('$effort')))
  )
    adjust('reasoning.effort', 'dropped', `this model has no effort ${setting}, so reasoning is only turned on`);
  const efforts = rule.efforts ?? draft.rules.efforts ?? [];
  const fill = (text: string): string =>
    text === '$effort' ? clampEffort(wantedEffort(setting), efforts, setting === 'on' ? undefined : adjust) : text;
  return mapStrings(own ?? (isEffort ? rule.on : undefined), fill);
}

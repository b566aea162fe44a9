import { type Check, count, flag, listOf, matching, oneOf, pattern, shape, text } from '../checks.js';
import { ProviderError } from '../errors.js';
import { EFFORTS } from './effort.js';
import type { ModelRule } from './types.js';

export const toolCallIdRule: Check = shape({ pattern, length: count }, ['pattern']);

const FIELDS: Record<keyof ModelRule, Check> = {
  match: pattern,
  provider: text,
  like: matching('the id of a model', /\S/),
  family: text,
  thinking: oneOf(['adaptive', 'budget', 'effort', 'level', 'never']),
  efforts: listOf(oneOf(EFFORTS)),
  thinksByDefault: flag,
  alwaysThinks: flag,
  refusesSummary: flag,
  chatToolsRefuseReasoning: flag,
  refusesPenalties: flag,
  forcedTools: oneOf(['always', 'unless-thinking', 'never']),
  laterSystemMessages: flag,
  refusesSystem: flag,
  sampling: oneOf(['any', 'none', 'no-temperature', 'one-of', 'unless-thinking']),
  defaultMaxTokens: count,
  maxTokensField: oneOf(['max_tokens', 'max_completion_tokens']),
  developerRole: flag,
  echoesReasoning: flag,
  signsToolCalls: flag,
  stringToolContent: flag,
  refusesPrefill: flag,
  refusesStop: flag,
  refusesSchema: flag,
  refusesTools: flag,
  textOnly: flag,
  toolCallIds: toolCallIdRule,
};

export const modelRuleList: Check = listOf(shape(FIELDS, ['match']));

/** Throws a `config` error that names the first field at fault. `path` is what the user calls the list. */
export function validateModelRules(rules: unknown, path = 'modelRules'): asserts rules is readonly ModelRule[] {
  const fault = modelRuleList(rules, path);
  if (fault) throw new ProviderError('config', fault);
}

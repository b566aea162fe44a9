import type { ModelRule } from '@hermes/provider-core';
import { LOW_TO_HIGH, LOW_TO_MAX } from '../efforts.js';

export const CLAUDE: readonly ModelRule[] = [
  {
    match: /claude/,
    family: 'claude',
    thinking: 'adaptive',
    thinksByDefault: true,
    efforts: LOW_TO_MAX,
    sampling: 'none',
    forcedTools: 'never',
    defaultMaxTokens: 128000,
    refusesPrefill: true,
    // From 5.5 on, thinking is bound to all that came before it, so moving a message to the top would void it.
    laterSystemMessages: true,
    toolCallIds: { pattern: '^[\\w-]{1,64}$' },
  },
  // Fable 5 and Mythos 5 cannot stop thinking, yet can be made to call a tool.
  { match: /claude-(fable|mythos)-5(?![.-]?\d\b)/, forcedTools: 'always', laterSystemMessages: false },
  {
    match: /claude-(haiku|(opus|sonnet)-(4|5(?![.-][1-9]\b))|[2-4]|v2|instant)/,
    efforts: ['none', ...LOW_TO_MAX],
    forcedTools: 'always',
    laterSystemMessages: false,
  },
  { match: /claude-(\w+-)?[2-4]|claude-(v2|instant)/, thinksByDefault: false },
  { match: /claude-haiku-([5-9]|latest)/, laterSystemMessages: true },
  { match: /claude-(\w+-)?4[.-]6/, efforts: ['none', ...LOW_TO_HIGH, 'max'], sampling: 'one-of' },
  {
    match: /claude-([23]|v2|instant|(\w+-)?4(?![.-]([6-9]|1\d)\b))/,
    thinking: 'budget',
    efforts: undefined,
    sampling: 'one-of',
    forcedTools: 'unless-thinking',
    defaultMaxTokens: 64000,
    refusesPrefill: false,
  },
  { match: /claude-sonnet-4/, defaultMaxTokens: 64000 },
  { match: /claude-(opus-4(?![.-]([5-9]|1\d)\b)|4([.-]1)?-opus)/, defaultMaxTokens: 32000 },
  { match: /claude-(opus|sonnet)-4(?![.-][1-9]\d?\b)/, sampling: 'any', refusesSchema: true },
  {
    match: /claude-([23]|v2|instant)/,
    thinking: 'never',
    sampling: 'any',
    defaultMaxTokens: 4096,
    refusesSchema: true,
  },
  { match: /claude-3[.-]5/, defaultMaxTokens: 8192 },
  { match: /claude-3[.-]7/, thinking: 'budget', defaultMaxTokens: 128000 },
];

import { memo } from '../cache.js';
import { effortRange } from './effort.js';
import type { ModelRules } from './types.js';

export type { ModelFamily, ModelRules } from './types.js';

const LOW_TO_HIGH = effortRange('low', 'high');

// Each row whose pattern matches the lower-case id applies, later rows winning. A family's first row describes its
// newest models and the rest list older ones, so that an unknown newer version behaves like the newest known.
const RULES: [RegExp, ModelRules][] = [
  [
    /claude/,
    {
      family: 'claude',
      thinking: 'adaptive',
      efforts: effortRange('low', 'max'),
      sampling: 'none',
      defaultMaxTokens: 128000,
      refusesPrefill: true,
      toolCallIds: { pattern: '^[\\w-]{1,64}$' },
    },
  ],
  [/claude-(opus|sonnet)-4[.-]6/, { efforts: [...LOW_TO_HIGH, 'max'], sampling: 'one-of' }],
  [
    /claude-([23]|v2|instant|4([.-][15])?-(opus|sonnet|haiku)|(opus|sonnet|haiku)-4([.-][015](?!\d)|-2025|$|[@:]))/,
    { thinking: 'budget', efforts: undefined, sampling: 'one-of', refusesPrefill: false },
  ],
  [/claude-((sonnet|haiku)-4|4([.-]5)?-)/, { defaultMaxTokens: 64000 }],
  [/claude-(opus-4([.-][01](?!\d)|-2025|$|[@:])|4([.-]1)?-opus)/, { defaultMaxTokens: 32000 }],
  [/claude-opus-4[.-]5/, { defaultMaxTokens: 64000 }],
  [/claude-(opus|sonnet)-4([.-]0|-2025|$|[@:])/, { sampling: undefined, refusesSchema: true }],
  [/claude-([23]|v2|instant)/, { thinking: 'never', sampling: undefined, defaultMaxTokens: 4096, refusesSchema: true }],
  [/claude-3[.-]5/, { defaultMaxTokens: 8192 }],
  [/claude-3[.-]7/, { thinking: 'budget', defaultMaxTokens: 128000 }],

  [
    /(^|[/.])(gpt-\d|o[134](?![a-z\d])|chatgpt|codex)/,
    { family: 'gpt', thinking: 'never', toolCallIds: { pattern: '^.{1,40}$' } },
  ],
  [/(^|[/.])(gpt-4o|gpt-4\.1)/, { maxTokensField: 'max_completion_tokens' }],
  [
    /(^|[/.])(gpt-([5-9]|[12]\d)|o[134](?![a-z\d])|codex)/,
    {
      thinking: 'effort',
      efforts: ['none', ...effortRange('low', 'max')],
      sampling: 'unless-thinking',
      maxTokensField: 'max_completion_tokens',
      refusesStop: true,
    },
  ],
  [/gpt-([5-9]|[12]\d)|codex/, { developerRole: true }],
  [/gpt-5\.[2-5](?!\d)/, { efforts: ['none', ...effortRange('low', 'xhigh')] }],
  [/gpt-5\.1(?!\d)/, { efforts: ['none', ...LOW_TO_HIGH] }],
  [/gpt-5(?![.\d])/, { efforts: effortRange('minimal', 'high'), sampling: 'none' }],
  [/gpt-5\.\d+-chat/, { efforts: ['medium'], sampling: 'none' }],
  [/gpt-5-chat/, { thinking: 'never', efforts: undefined, sampling: undefined, refusesStop: false }],
  [/gpt-5\.[2-5]-pro/, { efforts: effortRange('medium', 'xhigh'), sampling: 'none' }],
  [/gpt-5-pro/, { efforts: ['high'] }],
  [/gpt-.*codex/, { efforts: effortRange('low', 'xhigh'), sampling: 'none' }],
  [/(^|[/.])(o[134](?![a-z\d])|codex|gpt-5(\.1)?-codex(?!-max))/, { efforts: LOW_TO_HIGH, sampling: 'none' }],

  [/gemini|gemma/, { family: 'gemini', thinking: 'never' }],
  [/gemini/, { thinking: 'level', efforts: LOW_TO_HIGH, signsToolCalls: true }],
  [/gemini-3(\.[0-6])?-flash|gemini.*flash-lite/, { efforts: effortRange('minimal', 'high') }],
  [/gemini-3-pro/, { efforts: ['low', 'high'] }],
  [/gemini-[12](?!\d)/, { thinking: 'never', signsToolCalls: false }],
  [/gemini-2\.5/, { thinking: 'budget', efforts: effortRange('minimal', 'high') }],
  [/gemini-2\.5-flash/, { efforts: effortRange('none', 'high') }],

  [
    /moonshot|(^|\/)kimi|(^|\/)k3($|[.-])/,
    { family: 'kimi', thinking: 'adaptive', efforts: effortRange('low', 'max') },
  ],
  [/(^|[/.])(kimi-(k2[.p-]([5-9])(?!\d)|k[3-9]|for-coding)|k3($|[.-]))/, { sampling: 'no-temperature' }],

  [/deepseek/, { family: 'deepseek', echoesReasoning: true }],
  [/deepseek\.r1/, { refusesTools: true }],
  [/mimo/, { family: 'mimo', echoesReasoning: true, stringToolContent: true }],
  [/minimax/, { family: 'minimax' }],

  [
    /deepseek[.-](chat|reasoner|r1|v3)|gpt-oss|gpt-3\.5|(^|\/)o[13]-mini|mimo-v2(-flash|(\.5)?-pro)|qwen3-coder/,
    { textOnly: true },
  ],
];

/** The rules for a model id, with or without a vendor or region prefix. */
export const modelRules: (model: string) => ModelRules = memo((model) => {
  const id = model.toLowerCase();
  const rows = RULES.filter(([pattern]) => pattern.test(id)).map(([, row]) => row);
  return Object.freeze(Object.assign({}, ...rows));
});

import {
  type ApiMode,
  defineProvider,
  type ProfilePatch,
  type ReasoningRule,
  type RequestExtras,
  type Route,
} from '@hermes/provider-core';
import {
  effortRule,
  hyphenateClaudeIds,
  REASONING_EFFORT,
  THINKING_OFF,
  THINKING_ON,
} from '@hermes/provider-core/hooks';

type Routes = readonly (readonly [RegExp, ApiMode])[];

const ZEN_ROUTES: Routes = [
  [/^(claude-|qwen)/, 'anthropic_messages'],
  [/^(gpt-(?!oss)|grok-)/, 'codex_responses'],
  [/^gemini-/, 'gemini'],
];

/** Grok takes no reasoning summary, and before 4.3 no effort either. */
const GROK_RULES: ReasoningRule[] = [
  {
    apiMode: 'codex_responses',
    models: /grok-(4\.[3-9]|[5-9])/,
    efforts: ['low', 'medium', 'high'],
    off: { reasoning: { effort: '$effort' } },
    effort: { reasoning: { effort: '$effort' } },
  },
  { apiMode: 'codex_responses', models: /grok-/ },
];

const tail = (model: string): string => model.slice(model.lastIndexOf('/') + 1).toLowerCase();

/** Each model is served on one protocol, and the others answer 404. */
function relay(routes: Routes): ProfilePatch {
  return {
    promptCacheModels: ['qwen'],
    prepareBody: hyphenateClaudeIds('opencode.ai'),
    route: ({ model }): Route => ({ apiMode: routes.find(([pattern]) => pattern.test(tail(model)))?.[1] }),
    buildApiKwargsExtras: ({ sessionId }): RequestExtras =>
      sessionId ? { headers: { 'x-opencode-session': sessionId } } : {},
  };
}

export default defineProvider({
  name: 'opencode-zen',
  aliases: ['opencode', 'opencode_zen', 'zen'],
  displayName: 'OpenCode Zen',
  envVars: ['OPENCODE_ZEN_API_KEY'],
  baseUrl: 'https://opencode.ai/zen/v1',
  baseUrlEnvVar: 'OPENCODE_ZEN_BASE_URL',
  defaultAuxModel: 'gemini-3-flash',
  fallbackModels: [
    'kimi-k2.5',
    'kimi-k2.6',
    'gpt-5.5',
    'gpt-5.5-pro',
    'gpt-5.4-pro',
    'gpt-5.4',
    'gpt-5.4-mini',
    'gpt-5.4-nano',
    'gpt-5.3-codex',
    'gpt-5.3-codex-spark',
    'gpt-5.2',
    'gpt-5.2-codex',
    'gpt-5.1',
    'gpt-5.1-codex',
    'gpt-5.1-codex-max',
    'gpt-5.1-codex-mini',
    'gpt-5',
    'gpt-5-codex',
    'gpt-5-nano',
    'claude-fable-5',
    'claude-sonnet-5',
    'claude-opus-4-8',
    'claude-opus-4-7',
    'claude-opus-4-6',
    'claude-opus-4-5',
    'claude-opus-4-1',
    'claude-sonnet-4-6',
    'claude-sonnet-4-5',
    'claude-sonnet-4',
    'claude-haiku-4-5',
    'gemini-3.5-flash',
    'gemini-3.1-pro',
    'gemini-3-flash',
    'minimax-m3',
    'minimax-m2.7',
    'minimax-m2.5',
    'glm-5.2',
    'glm-5.1',
    'glm-5',
    'kimi-k2.7-code',
    'deepseek-v4-pro',
    'deepseek-v4-flash',
    'deepseek-v4-flash-free',
    'qwen3.7-plus',
    'qwen3.6-plus',
    'qwen3.5-plus',
    'grok-build-0.1',
    'big-pickle',
    'mimo-v2.5-free',
    'north-mini-code-free',
    'nemotron-3-ultra-free',
  ],
  ...relay(ZEN_ROUTES),
  reasoning: GROK_RULES,
});

// `thinking` and `reasoning_effort` together draw 400.
const switchOrEffort: ReasoningRule = {
  efforts: ['low', 'medium', 'high'],
  off: THINKING_OFF,
  on: THINKING_ON,
  minimal: THINKING_ON,
  effort: REASONING_EFFORT,
};

/** OpenCode's subscription, which has its own keys and models. */
export const opencodeGo = defineProvider({
  name: 'opencode-go',
  aliases: ['opencode_go', 'go', 'opencode-go-sub'],
  displayName: 'OpenCode Go',
  envVars: ['OPENCODE_GO_API_KEY'],
  baseUrl: 'https://opencode.ai/zen/go/v1',
  baseUrlEnvVar: 'OPENCODE_GO_BASE_URL',
  hostnames: [],
  defaultAuxModel: 'glm-5',
  fallbackModels: [
    'kimi-k3',
    'kimi-k2.7-code',
    'kimi-k2.6',
    'kimi-k2.5',
    'glm-5.2',
    'glm-5.1',
    'glm-5',
    'mimo-v2.5-pro',
    'mimo-v2.5',
    'mimo-v2-pro',
    'mimo-v2-omni',
    'minimax-m3',
    'minimax-m2.7',
    'minimax-m2.5',
    'deepseek-v4-pro',
    'deepseek-v4-flash',
    'qwen3.7-max',
    'qwen3.7-plus',
    'qwen3.6-plus',
    'qwen3.5-plus',
  ],
  ...relay([...ZEN_ROUTES, [/^minimax-/, 'anthropic_messages']]),
  reasoning: [
    ...GROK_RULES,
    { models: /glm-5[.p-]2/, efforts: ['high', 'max'], effort: REASONING_EFFORT },
    {
      models: /glm-(5[.p][3-9]|[6-9])/,
      ...effortRule('low', 'high', 'max'),
    },
    // K2.7 Code cannot be turned off.
    { ...switchOrEffort, models: /(^|\/)kimi-k2\.7-code/, off: undefined },
    { ...switchOrEffort, models: /(^|\/)kimi-k2/ },
    {
      ...switchOrEffort,
      models: /(^|\/)deepseek-(v(?!3)|reasoner|flash)/,
      efforts: ['low', 'medium', 'high', 'max'],
      unset: THINKING_ON,
    },
  ],
  // The relay's own default for this model draws 400.
  getMaxTokens: (model): number | undefined => (tail(model) === 'mimo-v2.5-pro' ? 131072 : undefined),
});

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
import { OPENCODE_GO, OPENCODE_ZEN } from '@hermes/provider-models/hosts';

type Routes = readonly (readonly [RegExp, ApiMode])[];

const ZEN_ROUTES: Routes = [
  [/^(claude-|qwen)/, 'anthropic_messages'],
  [/^(gpt-(?!oss)|grok-|muse-|subq-)/, 'codex_responses'],
  [/^gemini-/, 'gemini'],
];

const KNOWN_EFFORTS: ReasoningRule = { knownEfforts: true, ...effortRule() };

const tail = (model: string): string => model.slice(model.lastIndexOf('/') + 1).toLowerCase();

/** Each model is served on one protocol, and the others answer 404. */
function relay(routes: Routes): ProfilePatch {
  return {
    promptCacheModels: ['qwen'],
    prepareBody: hyphenateClaudeIds('opencode.ai'),
    route: ({ model, rules }): Route => ({
      apiMode: routes.find(([pattern]) => pattern.test(tail(rules.like ?? model)))?.[1],
    }),
    buildApiKwargsExtras: ({ sessionId }): RequestExtras =>
      sessionId ? { headers: { 'x-opencode-session': sessionId } } : {},
  };
}

export default defineProvider({
  name: 'opencode-zen',
  aliases: ['opencode', 'opencode_zen', 'zen'],
  displayName: 'OpenCode Zen',
  envVars: ['OPENCODE_ZEN_API_KEY', 'OPENCODE_API_KEY'],
  baseUrl: 'https://opencode.ai/zen/v1',
  baseUrlEnvVar: 'OPENCODE_ZEN_BASE_URL',
  defaultAuxModel: 'gemini-3.5-flash',
  modelRules: OPENCODE_ZEN,
  fallbackModels: [
    'claude-sonnet-5-6',
    'claude-opus-5-6',
    'claude-fable-5-2',
    'claude-haiku-5-5',
    'claude-sonnet-5',
    'claude-sonnet-4-6',
    'claude-haiku-4-5',
    'gpt-6.2-sol',
    'gpt-6.3-astra',
    'gpt-6-luna',
    'gpt-5.5',
    'gpt-5.4-mini',
    'gpt-5.3-codex',
    'gemini-4-neon',
    'gemini-3.8-flash',
    'gemini-3.5-flash',
    'grok-4.7',
    'kimi-k3.1-pro',
    'kimi-k3',
    'glm-5.3',
    'minimax-m3.1-flash',
    'deepseek-v4-pro',
    'deepseek-v4.1-flash',
    'qwen3.8-max',
    'qwen3.6-plus',
    'big-pickle',
  ],
  ...relay([[/^qwen3\.8-(max|omni)/, 'chat_completions'], ...ZEN_ROUTES]),
  reasoning: [KNOWN_EFFORTS],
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
  envVars: ['OPENCODE_GO_API_KEY', 'OPENCODE_API_KEY'],
  baseUrl: 'https://opencode.ai/zen/go/v1',
  baseUrlEnvVar: 'OPENCODE_GO_BASE_URL',
  hostnames: [],
  defaultAuxModel: 'glm-5.3-flash',
  fallbackModels: [
    'kimi-k3.1-pro',
    'kimi-k3',
    'glm-5.4',
    'glm-5.3',
    'glm-5.3-flash',
    'mimo-v2.6-pro',
    'mimo-v2.6-flash',
    'minimax-m4',
    'minimax-m3',
    'deepseek-v4-pro',
    'deepseek-v4.1-flash',
    'qwen4-max',
    'qwen3.8-max',
    'qwen3.7-plus',
  ],
  modelRules: OPENCODE_GO,
  ...relay([...ZEN_ROUTES, [/^minimax-(?!m3\.1)/, 'anthropic_messages']]),
  reasoning: [
    { models: /glm-5[.p-]2/, efforts: ['high', 'max'], effort: REASONING_EFFORT },
    { ...switchOrEffort, models: /(^|\/)kimi-k2/ },
    {
      ...switchOrEffort,
      models: /(^|\/)deepseek-(v(?!3)|reasoner|flash)/,
      efforts: ['low', 'medium', 'high', 'max'],
    },
    KNOWN_EFFORTS,
  ],
  // The relay's own default for this model draws 400.
  getMaxTokens: (model): number | undefined => (tail(model) === 'mimo-v2.5-pro' ? 131072 : undefined),
});

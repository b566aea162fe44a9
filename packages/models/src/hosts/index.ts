// What differs from one host to the next. A provider's package gives its list as the profile's `modelRules`.
import type { ModelRule } from '@hermes/provider-core';
import { LOW_HIGH_MAX, LOW_TO_HIGH, LOW_TO_MAX, LOW_TO_XHIGH } from '../efforts.js';
import * as generated from './generated.js';

export {
  AI_GATEWAY,
  BASETEN,
  CEREBRAS,
  CLOUDFLARE_WORKERS_AI,
  COPILOT,
  FIREWORKS,
  GROQ,
  HUGGINGFACE,
  META,
  MINIMAX,
  MISTRAL,
  OPENROUTER,
  TOGETHER,
} from './generated.js';

/** DeepSeek's own servers answer 400 to a forced tool while the model thinks. OpenCode relays to them. */
const DEEPSEEK_SERVERS: ModelRule = { match: /deepseek/, forcedTools: 'unless-thinking' };

export const DEEPSEEK: readonly ModelRule[] = [
  DEEPSEEK_SERVERS,
  { match: /^deepseek-flash/, efforts: ['none', ...LOW_HIGH_MAX] },
];

/** Moonshot's servers do the same, and OpenCode relays to them too. */
export const KIMI: readonly ModelRule[] = [
  { match: /kimi-k2\.[56]/, thinksByDefault: true, forcedTools: 'unless-thinking' },
  { match: /kimi-k2(\.7-code|-thinking)/, forcedTools: 'never' },
];

/** Alibaba's servers do the same for Qwen, which thinks unasked from 3.5 on. */
export const ALIBABA: readonly ModelRule[] = [
  { match: /qwen/, forcedTools: 'unless-thinking' },
  { match: /qwen(3\.[5-9]|[4-9])/, thinksByDefault: true },
  { match: /qwq|qwen.*(thinking|max-preview)/, forcedTools: 'never' },
];

export const ALIBABA_TOKEN_PLAN: readonly ModelRule[] = [...ALIBABA, ...generated.ALIBABA_TOKEN_PLAN];

export const OPENCODE_ZEN: readonly ModelRule[] = [DEEPSEEK_SERVERS, ...KIMI, ...generated.OPENCODE_ZEN];

export const OPENCODE_GO: readonly ModelRule[] = [DEEPSEEK_SERVERS, ...KIMI, ...generated.OPENCODE_GO];

/** The Gemini API. Vertex takes penalties, and has no such limit on output. */
export const GEMINI: readonly ModelRule[] = [
  { match: /gemini-(2\.5|[3-9](?!-pro-preview|.*customtools)|nano|helium)/, refusesPenalties: true },
  // Sources have given both this limit and a higher one, so the lower is the safe default.
  { match: /gemini-4-(argon|carbon)/, defaultMaxTokens: 32768 },
  { match: /gemma-3/, refusesSystem: true },
  ...generated.GEMINI,
];

/** Perplexity picks tools by itself, and its presets cannot stop reasoning. */
export const PERPLEXITY: readonly ModelRule[] = [
  { match: /^/, forcedTools: 'never', refusesSummary: true },
  { match: /^(sonar|perplexity\/|(fast|low|medium|x?high)$)/, efforts: ['minimal', ...LOW_TO_XHIGH] },
];

export const BEDROCK: readonly ModelRule[] = [
  { match: /claude-(fable|opus-4-[178]|sonnet-4-6-v1|haiku-4-5)/, refusesSchema: true },
  { match: /claude/, laterSystemMessages: false },
  {
    match: /(amazon|meta|cohere|ai21|writer|xai)\.|deepseek\.r1|mistral\.(m\w+-(7b|8x|\w+-24)|pixtral)/,
    refusesSchema: true,
  },
  { match: /(meta|cohere|ai21|writer)\./, forcedTools: 'never' },
  { match: /mistral\./, toolCallIds: { pattern: '^([A-Za-z0-9]{9}|tooluse_[\\w-]{1,56})$', length: 9 } },
  { match: /amazon\.nova-[2-9]|qwen\.qwen3(?!-coder)/, efforts: ['none', ...LOW_TO_HIGH], thinksByDefault: false },
  { match: /zai\./, efforts: LOW_TO_MAX },
  { match: /deepseek\.v3\.2|zai\.glm-(4|5(?!\.[3-9]))/, efforts: ['none', 'high'] },
  ...generated.BEDROCK,
];

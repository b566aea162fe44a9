import { defineProvider, type JsonObject, type ReasoningRule } from '@hermes/provider-core';
import { effortRange } from '@hermes/provider-core/hooks';
import { AI_GATEWAY } from '@hermes/provider-models/hosts';

const reasons: ReasoningRule = {
  off: { reasoning: { enabled: false } },
  on: { reasoning: { enabled: true } },
  effort: { reasoning: { enabled: true, effort: '$effort' } },
};

export default defineProvider({
  name: 'ai-gateway',
  aliases: ['vercel', 'vercel-ai-gateway'],
  displayName: 'Vercel AI Gateway',
  signupUrl: 'https://vercel.com/ai-gateway',
  envVars: ['AI_GATEWAY_API_KEY'],
  baseUrl: 'https://ai-gateway.vercel.sh/v1',
  baseUrlEnvVar: 'AI_GATEWAY_BASE_URL',
  supportsVisionToolMessages: false,
  defaultAuxModel: 'google/gemini-3.5-flash',
  modelRules: AI_GATEWAY,
  fallbackModels: [
    'anthropic/claude-sonnet-5.6',
    'anthropic/claude-opus-5.6',
    'anthropic/claude-sonnet-5',
    'openai/gpt-6.2-sol',
    'openai/gpt-5.5',
    'google/gemini-4-neon',
    'google/gemini-3.5-flash',
    'zai/glm-5.4',
  ],
  reasoning: [
    { ...reasons, knownEfforts: true },
    { ...reasons, efforts: effortRange('minimal', 'xhigh') },
  ],
  buildExtraBody: ({ providerOptions: { gateway } }): JsonObject | undefined =>
    gateway ? { providerOptions: { gateway } } : undefined,
});

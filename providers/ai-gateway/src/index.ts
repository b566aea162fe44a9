import { defineProvider, type JsonObject } from '@hermes/provider-core';
import { effortRange } from '@hermes/provider-core/hooks';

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
  fallbackModels: [
    'anthropic/claude-sonnet-5',
    'anthropic/claude-sonnet-4.6',
    'openai/gpt-5.5',
    'google/gemini-3.5-flash',
    'zai/glm-5.2',
  ],
  reasoning: [
    {
      efforts: effortRange('minimal', 'xhigh'),
      off: { reasoning: { enabled: false } },
      on: { reasoning: { enabled: true } },
      effort: { reasoning: { enabled: true, effort: '$effort' } },
    },
  ],
  buildExtraBody: ({ providerOptions: { gateway } }): JsonObject | undefined =>
    gateway ? { providerOptions: { gateway } } : undefined,
});

import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'venice',
  aliases: ['veniceai'],
  displayName: 'Venice AI',
  signupUrl: 'https://venice.ai/settings/api',
  envVars: ['VENICE_API_KEY', 'VENICE_AI_API_KEY'],
  baseUrl: 'https://api.venice.ai/api/v1',
  baseUrlEnvVar: 'VENICE_BASE_URL',
  fallbackModels: ['zai-org-glm-5-2', 'kimi-k2-7-code', 'minimax-m3-preview'],
  reasoning: [effortRule()],
});

import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'novita',
  aliases: ['novita-ai', 'novitaai'],
  displayName: 'NovitaAI',
  signupUrl: 'https://novita.ai/settings/key-management',
  envVars: ['NOVITA_API_KEY'],
  baseUrl: 'https://api.novita.ai/openai/v1',
  baseUrlEnvVar: 'NOVITA_BASE_URL',
  reasoning: [{ models: /gpt-oss/, ...effortRule() }],
  defaultAuxModel: 'deepseek/deepseek-v3-0324',
  fallbackModels: [
    'moonshotai/kimi-k2.5',
    'minimax/minimax-m2.7',
    'zai-org/glm-5',
    'deepseek/deepseek-v3-0324',
    'deepseek/deepseek-r1-0528',
  ],
});

import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'gmi',
  aliases: ['gmi-cloud', 'gmicloud'],
  displayName: 'GMI Cloud',
  signupUrl: 'https://www.gmicloud.ai/',
  envVars: ['GMI_API_KEY'],
  baseUrl: 'https://api.gmi-serving.com/v1',
  baseUrlEnvVar: 'GMI_BASE_URL',
  reasoning: [{ models: /gpt-oss/, ...effortRule() }],
  defaultAuxModel: 'google/gemini-3.1-flash-lite-preview',
  fallbackModels: [
    'zai-org/GLM-5.1-FP8',
    'deepseek-ai/DeepSeek-V3.2',
    'moonshotai/Kimi-K2.5',
    'google/gemini-3.1-flash-lite-preview',
    'anthropic/claude-sonnet-5',
    'anthropic/claude-sonnet-4.6',
    'openai/gpt-5.4',
  ],
});

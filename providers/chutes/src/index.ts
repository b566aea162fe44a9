import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'chutes',
  displayName: 'Chutes',
  signupUrl: 'https://chutes.ai/',
  envVars: ['CHUTES_API_KEY'],
  baseUrl: 'https://llm.chutes.ai/v1',
  baseUrlEnvVar: 'CHUTES_BASE_URL',
  fallbackModels: ['zai-org/GLM-5.2-TEE', 'Qwen/Qwen3.6-27B-TEE', 'moonshotai/Kimi-K2.6-TEE'],
  maxTokensField: 'max_tokens',
  reasoning: [effortRule()],
});

import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'scaleway',
  displayName: 'Scaleway',
  signupUrl: 'https://console.scaleway.com/',
  envVars: ['SCALEWAY_API_KEY', 'SCW_SECRET_KEY'],
  sharedEnvVars: ['SCW_SECRET_KEY'],
  baseUrl: 'https://api.scaleway.ai/v1',
  baseUrlEnvVar: 'SCALEWAY_BASE_URL',
  fallbackModels: ['glm-5.2', 'mistral-medium-3.5-128b', 'qwen3.6-35b-a3b'],
  // SCW_SECRET_KEY is often set for other work in Scaleway's cloud.
  autoSelect: false,
  reasoning: [effortRule()],
});

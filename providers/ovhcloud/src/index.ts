import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'ovhcloud',
  displayName: 'OVHcloud AI Endpoints',
  signupUrl: 'https://www.ovhcloud.com/en/public-cloud/ai-endpoints/',
  envVars: ['OVHCLOUD_API_KEY', 'OVH_AI_ENDPOINTS_ACCESS_TOKEN'],
  baseUrl: 'https://oai.endpoints.kepler.ai.cloud.ovh.net/v1',
  baseUrlEnvVar: 'OVHCLOUD_BASE_URL',
  fallbackModels: ['qwen3.6-27b', 'qwen3.5-9b', 'qwen3.5-397b-a17b'],
  reasoning: [effortRule()],
});

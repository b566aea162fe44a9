import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'nebius',
  displayName: 'Nebius Token Factory',
  signupUrl: 'https://tokenfactory.nebius.com/',
  envVars: ['NEBIUS_API_KEY'],
  baseUrl: 'https://api.tokenfactory.nebius.com/v1',
  baseUrlEnvVar: 'NEBIUS_BASE_URL',
  fallbackModels: ['zai-org/GLM-5.2', 'nvidia/nemotron-3-super-120b-a12b', 'NousResearch/Hermes-4-405B'],
  reasoning: [effortRule()],
});

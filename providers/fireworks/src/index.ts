import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'fireworks',
  aliases: ['fireworks-ai', 'fw'],
  displayName: 'Fireworks AI',
  signupUrl: 'https://app.fireworks.ai/settings/users/api-keys',
  envVars: ['FIREWORKS_API_KEY'],
  baseUrl: 'https://api.fireworks.ai/inference/v1',
  baseUrlEnvVar: 'FIREWORKS_BASE_URL',
  defaultAuxModel: 'accounts/fireworks/models/glm-5p2',
  fallbackModels: [
    'accounts/fireworks/models/kimi-k2p6',
    'accounts/fireworks/models/glm-5p2',
    'accounts/fireworks/models/kimi-k2p7-code',
  ],
});

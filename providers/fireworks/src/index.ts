import { defineProvider } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';
import { FIREWORKS } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'fireworks',
  aliases: ['fireworks-ai', 'fw'],
  displayName: 'Fireworks AI',
  signupUrl: 'https://app.fireworks.ai/settings/users/api-keys',
  envVars: ['FIREWORKS_API_KEY'],
  baseUrl: 'https://api.fireworks.ai/inference/v1',
  baseUrlEnvVar: 'FIREWORKS_BASE_URL',
  defaultAuxModel: 'accounts/fireworks/models/glm-5p3-flash',
  modelRules: FIREWORKS,
  fallbackModels: [
    'accounts/fireworks/models/kimi-k3p1-pro',
    'accounts/fireworks/models/glm-5p3',
    'accounts/fireworks/models/deepseek-v4p1-flash',
    'accounts/fireworks/models/minimax-m4',
  ],
  reasoning: [
    { knownEfforts: true, ...effortRule() },
    { models: /nemotron/, ...effortRule('none', 'low', 'medium', 'high') },
  ],
});

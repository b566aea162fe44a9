import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'replicate',
  displayName: 'Replicate',
  signupUrl: 'https://replicate.com/account/api-tokens',
  envVars: ['REPLICATE_API_TOKEN'],
  baseUrl: 'https://api.replicate.com/v1',
  fallbackModels: ['black-forest-labs/flux-schnell', 'black-forest-labs/flux-kontext-pro', 'google/nano-banana'],
  baseUrlEnvVar: 'REPLICATE_BASE_URL',
  operations: { chat: false, image: () => import('./image.js') },
  autoSelect: false,
  supportsHealthCheck: false,
});

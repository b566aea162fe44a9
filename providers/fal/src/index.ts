import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'fal',
  displayName: 'fal',
  aliases: ['fal-ai'],
  signupUrl: 'https://fal.ai/dashboard/keys',
  envVars: ['FAL_KEY', 'FAL_API_KEY'],
  authScheme: 'Key',
  baseUrl: 'https://queue.fal.run',
  hostnames: ['fal.run'],
  fallbackModels: ['fal-ai/flux/schnell', 'fal-ai/flux/dev', 'fal-ai/nano-banana', 'fal-ai/nano-banana/edit'],
  baseUrlEnvVar: 'FAL_BASE_URL',
  operations: { chat: false, image: () => import('./image.js') },
  autoSelect: false,
  supportsHealthCheck: false,
});

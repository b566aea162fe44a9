import { defineProvider } from '@hermes/provider-core';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'deepgram',
  displayName: 'Deepgram',
  signupUrl: 'https://console.deepgram.com/',
  envVars: ['DEEPGRAM_API_KEY'],
  authScheme: 'Token',
  baseUrl: 'https://api.deepgram.com/v1',
  fallbackModels: ['nova-3', 'aura-2-thalia-en'],
  baseUrlEnvVar: 'DEEPGRAM_BASE_URL',
  operations: { chat: false, speech: codecs, transcribe: codecs },
  autoSelect: false,
  supportsHealthCheck: false,
});

import { defineProvider } from '@hermes/provider-core';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'elevenlabs',
  displayName: 'ElevenLabs',
  signupUrl: 'https://elevenlabs.io/app/settings/api-keys',
  envVars: ['ELEVENLABS_API_KEY'],
  authHeader: 'xi-api-key',
  baseUrl: 'https://api.elevenlabs.io/v1',
  fallbackModels: ['eleven_multilingual_v2', 'eleven_flash_v2_5', 'eleven_v3', 'scribe_v2'],
  // A spent quota comes as a 401.
  errorCodes: { quota_exceeded: 'billing' },
  baseUrlEnvVar: 'ELEVENLABS_BASE_URL',
  operations: { chat: false, speech: codecs, transcribe: codecs },
  autoSelect: false,
  supportsHealthCheck: false,
});

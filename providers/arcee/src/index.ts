import { defineProvider } from '@hermes/provider-core';

export default defineProvider({
  name: 'arcee',
  aliases: ['arcee-ai', 'arceeai'],
  displayName: 'Arcee AI',
  envVars: ['ARCEEAI_API_KEY'],
  baseUrl: 'https://api.arcee.ai/api/v1',
  baseUrlEnvVar: 'ARCEE_BASE_URL',
  fallbackModels: ['trinity-large-thinking', 'trinity-large-preview', 'trinity-mini'],
});

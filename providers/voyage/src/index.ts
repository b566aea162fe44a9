import { defineProvider } from '@hermes/provider-core';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'voyage',
  displayName: 'Voyage AI',
  aliases: ['voyageai', 'voyage-ai'],
  signupUrl: 'https://dashboard.voyageai.com/',
  envVars: ['VOYAGE_API_KEY'],
  baseUrl: 'https://api.voyageai.com/v1',
  fallbackModels: ['voyage-4', 'voyage-3.5', 'rerank-2.5'],
  baseUrlEnvVar: 'VOYAGE_BASE_URL',
  operations: { chat: false, embed: codecs, rerank: codecs },
  autoSelect: false,
  supportsHealthCheck: false,
});

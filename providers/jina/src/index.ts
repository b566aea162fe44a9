import { defineProvider } from '@hermes/provider-core';

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'jina',
  displayName: 'Jina AI',
  aliases: ['jina-ai', 'jinaai'],
  signupUrl: 'https://jina.ai/api-dashboard/',
  envVars: ['JINA_API_KEY'],
  baseUrl: 'https://api.jina.ai/v1',
  fallbackModels: ['jina-embeddings-v4', 'jina-embeddings-v3', 'jina-reranker-v3'],
  baseUrlEnvVar: 'JINA_BASE_URL',
  operations: { chat: false, embed: codecs, rerank: codecs },
  autoSelect: false,
  supportsHealthCheck: false,
});

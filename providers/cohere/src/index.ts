import { defineProvider, type ModelInfo } from '@hermes/provider-core';
import { effortRule } from '@hermes/provider-core/hooks';

/** The catalogue also holds embedding and reranking models. */
const chats = ({ details }: ModelInfo): boolean =>
  !Array.isArray(details?.endpoints) || details.endpoints.includes('chat');

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'cohere',
  displayName: 'Cohere',
  signupUrl: 'https://dashboard.cohere.com/api-keys',
  envVars: ['COHERE_API_KEY', 'CO_API_KEY'],
  baseUrl: 'https://api.cohere.ai/compatibility/v1',
  baseUrlEnvVar: 'COHERE_BASE_URL',
  operations: { embed: codecs, rerank: codecs },
  modelsUrl: 'https://api.cohere.com/v1/models',
  hostnames: ['api.cohere.ai', 'api.cohere.com'],
  supportsVisionToolMessages: false,
  defaultAuxModel: 'command-r7b-12-2024',
  fallbackModels: ['command-a-plus-05-2026', 'command-a-03-2025', 'command-a-reasoning-08-2025', 'north-mini-code-1-0'],
  reasoning: [
    { models: /command-r|command-a-03|aya/ },
    { ...effortRule('none', 'high'), on: { reasoning_effort: 'high' } },
  ],
  fetchModels: async (context): Promise<ModelInfo[]> => (await context.list()).filter(chats),
});

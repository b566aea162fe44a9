import { defineProvider } from '@hermes/provider-core';
import { geminiChatHooks } from '@hermes/provider-core/hooks';
import { endpointUrl, GLOBAL_HOST, listModels } from './endpoint.js';

export default defineProvider({
  name: 'vertex',
  aliases: ['google-vertex', 'vertex-ai', 'gcp-vertex'],
  displayName: 'Google Vertex AI',
  authType: 'vertex',
  baseUrl: GLOBAL_HOST,
  baseUrlEnvVar: 'VERTEX_BASE_URL',
  defaultAuxModel: 'google/gemini-3-flash-preview',
  fallbackModels: [
    'google/gemini-3.1-pro-preview',
    'google/gemini-3-pro-preview',
    'google/gemini-3-flash-preview',
    'google/gemini-3.1-flash-lite-preview',
    'google/gemini-2.5-pro',
    'google/gemini-2.5-flash',
  ],
  ...geminiChatHooks,
  route: async (context) => (context.baseUrl === GLOBAL_HOST ? { baseUrl: await endpointUrl(context) } : undefined),
  async authorize(request, context) {
    if (context.apiKey || request.headers.authorization) return undefined;
    return (await import('./google-auth.js')).authorize(context);
  },
  fetchModels: listModels,
});

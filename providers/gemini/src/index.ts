import { defineProvider, type ModelInfo, type Route } from '@hermes/provider-core';
import { geminiChatHooks, pathOf } from '@hermes/provider-core/hooks';
import { GEMINI } from '@hermes/provider-models/hosts';

export default defineProvider({
  name: 'gemini',
  aliases: ['google', 'google-gemini', 'google-ai-studio'],
  displayName: 'Google AI Studio',
  apiMode: 'gemini',
  envVars: ['GOOGLE_API_KEY', 'GEMINI_API_KEY'],
  baseUrl: 'https://generativelanguage.googleapis.com/v1beta',
  baseUrlEnvVar: 'GEMINI_BASE_URL',
  operations: {
    embed: true,
    image: ({ apiMode }) => apiMode !== 'gemini' || import('./operations.js'),
    speech: ({ apiMode }) => apiMode === 'gemini' && import('./operations.js'),
  },
  defaultAuxModel: 'gemini-3.5-flash',
  modelRules: GEMINI,
  fallbackModels: [
    'gemini-4-neon',
    'gemini-4-hydrogen',
    'gemini-4-carbon',
    'gemini-4-argon',
    'gemini-3.8-flash',
    'gemini-3.1-pro-preview',
    'gemini-3.5-flash',
    'gemini-3.5-flash-lite',
  ],
  route: ({ baseUrl }): Route | undefined =>
    pathOf(baseUrl).endsWith('/openai') ? { apiMode: 'chat_completions' } : undefined,
  ...geminiChatHooks,
  // The Chat Completions endpoint lists ids as `models/<id>`.
  fetchModels: async (context): Promise<ModelInfo[]> =>
    (await context.list()).map((model) => ({ ...model, id: model.id.replace(/^models\//, '') })),
});

import { defineProvider } from '@hermes/provider-core';
import { geminiChatHooks } from '@hermes/provider-core/hooks';
import { claudeBody, claudeRoute, countTokens } from './claude.js';
import { countGeminiTokens } from './count.js';
import { endpointUrl, GLOBAL_HOST, listModels } from './endpoint.js';

export default defineProvider({
  name: 'vertex',
  aliases: ['google-vertex', 'vertex-ai', 'gcp-vertex'],
  displayName: 'Google Vertex AI',
  authType: 'vertex',
  authHeader: 'authorization',
  baseUrl: GLOBAL_HOST,
  baseUrlEnvVar: 'VERTEX_BASE_URL',
  operations: { embed: async ({ model }) => (await import('./embed.js')).embedFor(model) },
  defaultAuxModel: 'google/gemini-3-flash-preview',
  fallbackModels: [
    'google/gemini-4-neon',
    'google/gemini-4-hydrogen',
    'google/gemini-4-carbon',
    'google/gemini-4-argon',
    'google/gemini-3.8-flash',
    'google/gemini-3.1-pro-preview',
    'google/gemini-3.5-flash',
    'google/gemini-3-flash-preview',
  ],
  ...geminiChatHooks,
  prepareBody: (body, context) =>
    context.apiMode === 'anthropic_messages' ? claudeBody(body, context) : geminiChatHooks.prepareBody(body, context),
  async route(context) {
    if (context.rules.family === 'claude') return claudeRoute(context);
    return context.baseUrl === GLOBAL_HOST ? { baseUrl: await endpointUrl(context) } : undefined;
  },
  async authorize(request, context) {
    if (context.apiKey || request.headers.authorization) return undefined;
    return (await import('./google-auth.js')).authorize(context);
  },
  countTokens: (request, context) =>
    context.rules.family === 'gemini' ? countGeminiTokens(context) : countTokens(request, context),
  fetchModels: listModels,
  vendorTools: [
    { type: 'web_search', models: /gemini/, body: { web_search_options: {} } },
    // Vertex gives Claude a search, but no code execution.
    { type: 'web_search', apiMode: 'anthropic_messages' },
  ],
});

import { defineProvider } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { reasoningFields, route } from './catalogue.js';
import { turnHeaders } from './headers.js';
import { copilotToken } from './token.js';

export default defineProvider({
  name: 'copilot',
  aliases: ['github-copilot', 'github-models', 'github-model', 'github'],
  displayName: 'GitHub Copilot',
  authType: 'copilot',
  envVars: ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN'],
  sharedEnvVars: ['GH_TOKEN', 'GITHUB_TOKEN'],
  baseUrl: 'https://api.githubcopilot.com',
  baseUrlEnvVar: 'COPILOT_API_BASE_URL',
  hostnames: ['githubcopilot.com'],
  authHeader: 'authorization',
  maxTokensField: 'max_completion_tokens',
  omitFields: ['prompt_cache_key'],
  fallbackModels: [
    'gpt-5.4',
    'gpt-5.4-mini',
    'gpt-5-mini',
    'gpt-5.3-codex',
    'gpt-5.2-codex',
    'gpt-4.1',
    'gpt-4o',
    'gpt-4o-mini',
    'claude-sonnet-4.6',
    'claude-sonnet-5',
    'claude-sonnet-4',
    'claude-sonnet-4.5',
    'claude-haiku-4.5',
    'gemini-3.1-pro-preview',
    'gemini-3-pro-preview',
    'gemini-3-flash-preview',
    'gemini-2.5-pro',
  ],
  route,
  buildApiKwargsExtras: reasoningFields,
  authorize: async (request, context) => ({
    ...(await copilotToken(request.url, context)),
    headers: turnHeaders(request),
  }),
  fetchModels: async (context) =>
    (await context.list()).filter(
      ({ details }) =>
        details?.model_picker_enabled !== false && (asObject(details?.capabilities).type ?? 'chat') === 'chat',
    ),
});

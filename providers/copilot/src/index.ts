import { defineProvider } from '@hermes/provider-core';
import { asObject } from '@hermes/provider-core/json';
import { COPILOT } from '@hermes/provider-models/hosts';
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
  modelRules: COPILOT,
  fallbackModels: [
    'gpt-6.2-sol',
    'gpt-6.3-astra',
    'gpt-6.1-terra',
    'gpt-6-luna',
    'gpt-5.6-sol',
    'gpt-5.3-codex',
    'claude-sonnet-5.5',
    'claude-opus-5.5',
    'claude-fable-5.2',
    'claude-haiku-5.5',
    'claude-sonnet-5',
    'claude-sonnet-4.6',
    'claude-haiku-4.5',
    'gemini-4-neon',
    'gemini-4-carbon',
    'grok-4.7',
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

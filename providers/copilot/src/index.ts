import { asObject, defineProvider, type Effort, effortRange, type ReasoningRule } from '@hermes/provider-core';
import { turnHeaders } from './headers.js';
import { copilotToken } from './token.js';

/** These models cannot stop reasoning, so "off" asks for the least. */
const efforts = (models: RegExp, least: Effort): ReasoningRule => ({
  models,
  efforts: effortRange(least, 'high'),
  unset: { reasoning: { effort: 'medium' } },
  off: { reasoning: { effort: least } },
  on: { reasoning: { effort: 'medium' } },
  effort: { reasoning: { effort: '$effort' } },
});

export default defineProvider({
  name: 'copilot',
  aliases: ['github-copilot', 'github-models', 'github-model', 'github'],
  displayName: 'GitHub Copilot',
  authType: 'copilot',
  envVars: ['COPILOT_GITHUB_TOKEN', 'GH_TOKEN', 'GITHUB_TOKEN'],
  baseUrl: 'https://api.githubcopilot.com',
  baseUrlEnvVar: 'COPILOT_API_BASE_URL',
  hostnames: ['githubcopilot.com'],
  authHeader: 'authorization',
  maxTokensField: 'max_completion_tokens',
  omitFields: ['prompt_cache_key'],
  reasoning: [efforts(/(^|\/)o[134]/, 'low'), efforts(/(^|\/)gpt-5/, 'minimal')],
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
  // From GPT-5 on, Chat Completions answers `unsupported_api_for_model`, except for gpt-5-mini.
  route: ({ model }) =>
    /(^|\/)gpt-(?!5-mini)([5-9]|[12]\d)/i.test(model) ? { apiMode: 'codex_responses' } : undefined,
  authorize: async (request, context) => ({ ...(await copilotToken(request, context)), headers: turnHeaders(request) }),
  fetchModels: async (context) =>
    (await context.list()).filter(
      ({ details }) =>
        details?.model_picker_enabled !== false && (asObject(details?.capabilities).type ?? 'chat') === 'chat',
    ),
});

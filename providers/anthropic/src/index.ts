import { defineProvider, type HookContext, type Route } from '@hermes/provider-core';
import { hyphenateClaudeIds } from '@hermes/provider-core/hooks';

/** An OAuth token, or a gateway's token in ANTHROPIC_AUTH_TOKEN, draws 401 in `x-api-key`. */
function route({ apiKey, env }: HookContext): Route | undefined {
  if (!apiKey) return undefined;
  const isAuthToken = apiKey === env.ANTHROPIC_AUTH_TOKEN?.trim() && apiKey !== env.ANTHROPIC_API_KEY?.trim();
  return isAuthToken || apiKey.startsWith('sk-ant-oat') ? { authHeader: 'authorization' } : undefined;
}

export default defineProvider({
  name: 'anthropic',
  aliases: ['claude', 'claude-oauth', 'claude-code'],
  displayName: 'Anthropic',
  apiMode: 'anthropic_messages',
  envVars: ['ANTHROPIC_API_KEY', 'ANTHROPIC_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN', 'ANTHROPIC_AUTH_TOKEN'],
  baseUrl: 'https://api.anthropic.com',
  baseUrlEnvVar: 'ANTHROPIC_BASE_URL',
  defaultAuxModel: 'claude-haiku-4-5-20251001',
  fallbackModels: [
    'claude-sonnet-5-6',
    'claude-opus-5-6',
    'claude-fable-5-2',
    'claude-haiku-5-5',
    'claude-sonnet-5-5',
    'claude-opus-5-5',
    'claude-fable-5',
    'claude-opus-5',
    'claude-sonnet-5',
    'claude-opus-4-8',
    'claude-opus-4-7',
    'claude-opus-4-6',
    'claude-sonnet-4-6',
    'claude-opus-4-5-20251101',
    'claude-haiku-4-5-20251001',
  ],
  route,
  prepareBody: hyphenateClaudeIds('api.anthropic.com'),
});

import { defineProvider } from '@hermes/provider-core';
import { hyphenateClaudeIds } from '@hermes/provider-core/hooks';

export default defineProvider({
  name: 'anthropic',
  aliases: ['claude', 'claude-oauth', 'claude-code'],
  displayName: 'Anthropic',
  apiMode: 'anthropic_messages',
  envVars: ['ANTHROPIC_API_KEY', 'ANTHROPIC_TOKEN', 'CLAUDE_CODE_OAUTH_TOKEN'],
  baseUrl: 'https://api.anthropic.com',
  baseUrlEnvVar: 'ANTHROPIC_BASE_URL',
  defaultAuxModel: 'claude-haiku-4-5-20251001',
  fallbackModels: [
    'claude-fable-5',
    'claude-sonnet-5',
    'claude-opus-4-8',
    'claude-opus-4-7',
    'claude-opus-4-6',
    'claude-sonnet-4-6',
    'claude-opus-4-5-20251101',
    'claude-sonnet-4-5-20250929',
    'claude-opus-4-20250514',
    'claude-sonnet-4-20250514',
    'claude-haiku-4-5-20251001',
  ],
  // An OAuth token draws 401 in `x-api-key`.
  route: ({ apiKey }) => (apiKey?.startsWith('sk-ant-oat') ? { authHeader: 'authorization' } : undefined),
  prepareBody: hyphenateClaudeIds('api.anthropic.com'),
});

import { defineProvider, type HookContext, type JsonObject, type RequestExtras } from '@hermes/provider-core';
import { asObject, compact } from '@hermes/provider-core/json';

function buildApiKwargsExtras(context: HookContext): RequestExtras | undefined {
  if (context.apiMode !== 'chat_completions') return undefined;
  const { reasoning, providerOptions, adjust } = context;
  if (!reasoning) return undefined;
  if (providerOptions.supportsReasoning !== false && reasoning.enabled !== false) return { extraBody: { reasoning } };
  adjust('reasoning', 'dropped', 'the field is sent only to ask a reasoning model to think');
  return undefined;
}

export default defineProvider({
  name: 'nous',
  aliases: ['nous-portal', 'nousresearch'],
  displayName: 'Nous Research',
  signupUrl: 'https://nousresearch.com/',
  envVars: ['NOUS_API_KEY'],
  baseUrl: 'https://inference-api.nousresearch.com/v1',
  baseUrlEnvVar: 'NOUS_BASE_URL',
  fallbackModels: ['z-ai/glm-5.2', 'anthropic/claude-sonnet-5', 'deepseek/deepseek-v4-pro', 'moonshotai/kimi-k3'],
  oauth: {
    deviceAuthorizationUrl: 'https://portal.nousresearch.com/api/oauth/device/code',
    tokenUrl: 'https://portal.nousresearch.com/api/oauth/token',
    clientId: 'hermes-cli',
    clientIdEnvVar: 'NOUS_CLIENT_ID',
    scope: 'inference:invoke',
    refreshTokenHeader: 'x-nous-refresh-token',
  },
  promptCacheModels: ['claude', 'kimi', 'qwen'],
  buildApiKwargsExtras,
  buildExtraBody: ({ providerOptions }): JsonObject | undefined =>
    compact({ provider: compact(asObject(providerOptions.providerPreferences)) }),
});

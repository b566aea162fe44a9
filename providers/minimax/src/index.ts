import {
  defineProvider,
  type HookContext,
  type JsonObject,
  type ProfilePatch,
  type Route,
} from '@hermes/provider-core';
import { hostnameOf, pathOf, reasoningSetting, THINKING_OFF } from '@hermes/provider-core/hooks';
import { MINIMAX } from '@hermes/provider-models/hosts';

function route({ baseUrl }: HookContext): Route | undefined {
  return /(?<!\/anthropic)\/v1$/.test(pathOf(baseUrl)) ? { apiMode: 'chat_completions' } : undefined;
}

/** Without `reasoning_split`, M3 puts its thinking inline in the text. */
function buildExtraBody(context: HookContext): JsonObject | undefined {
  const { apiMode, baseUrl, model } = context;
  if (apiMode !== 'chat_completions' || hostnameOf(baseUrl) !== 'api.minimax.io') return undefined;
  if (!/^(minimax\/)?minimax-m3$/i.test(model)) return undefined;
  const setting = reasoningSetting(context.reasoning);
  if (setting === 'unset') return { reasoning_split: true };
  if (setting === 'off') return { reasoning_split: true, ...THINKING_OFF };
  if (setting !== 'on') context.adjust('reasoning.effort', 'dropped', 'this model picks its own effort');
  return { reasoning_split: true, thinking: { type: 'adaptive' } };
}

// The Messages endpoint takes a bearer token, not `x-api-key`.
const shared: ProfilePatch = {
  authHeader: 'authorization',
  modelRules: MINIMAX,
  route,
  buildExtraBody,
  vendorTools: [],
};

/** The models of both platforms. */
const models = {
  defaultAuxModel: 'MiniMax-M3',
  fallbackModels: [
    'MiniMax-M4',
    'MiniMax-M4-Highspeed',
    'MiniMax-M3.1-Flash',
    'MiniMax-M3',
    'MiniMax-M2.7',
    'MiniMax-M2.7-highspeed',
  ],
};

export default defineProvider({
  name: 'minimax',
  aliases: ['mini-max'],
  displayName: 'MiniMax',
  apiMode: 'anthropic_messages',
  envVars: ['MINIMAX_API_KEY'],
  baseUrl: 'https://api.minimax.io/anthropic',
  baseUrlEnvVar: 'MINIMAX_BASE_URL',
  ...models,
  ...shared,
});

/** MiniMax's platform in China, which has its own keys. */
export const minimaxCn = defineProvider({
  name: 'minimax-cn',
  aliases: ['minimax-china', 'minimax_cn'],
  displayName: 'MiniMax (China)',
  apiMode: 'anthropic_messages',
  envVars: ['MINIMAX_CN_API_KEY'],
  baseUrl: 'https://api.minimaxi.com/anthropic',
  baseUrlEnvVar: 'MINIMAX_CN_BASE_URL',
  ...models,
  ...shared,
});

/** MiniMax with an OAuth access token that the user supplies. */
export const minimaxOauth = defineProvider({
  name: 'minimax-oauth',
  aliases: ['minimax_oauth', 'minimax-oauth-io'],
  displayName: 'MiniMax (OAuth)',
  signupUrl: 'https://api.minimax.io/',
  apiMode: 'anthropic_messages',
  authType: 'oauth_external',
  envVars: ['MINIMAX_OAUTH_TOKEN'],
  baseUrl: 'https://api.minimax.io/anthropic',
  baseUrlEnvVar: 'MINIMAX_OAUTH_BASE_URL',
  hostnames: [],
  defaultAuxModel: 'MiniMax-M2.7',
  fallbackModels: ['MiniMax-M3', 'MiniMax-M2.7', 'MiniMax-M2.7-highspeed'],
  ...shared,
});

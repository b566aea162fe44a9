import {
  type ChatMessage,
  defineProvider,
  type HookContext,
  type ListContext,
  type ModelInfo,
} from '@hermes/provider-core';
import {
  effortRule,
  pathOf,
  REASONING_EFFORT,
  replaceInPath,
  THINKING_OFF,
  THINKING_ON,
} from '@hermes/provider-core/hooks';
import { asObject, asString } from '@hermes/provider-core/json';
import { CLOUDFLARE_WORKERS_AI } from '@hermes/provider-models/hosts';

/** gpt-oss, Llama 3.3 and Granite refuse `content: null`. */
function prepareMessages(messages: readonly ChatMessage[], { apiMode, adjust }: HookContext): readonly ChatMessage[] {
  if (apiMode !== 'chat_completions') return messages;
  return messages.map((message, i) => {
    if (message.content != null) return message;
    adjust(`messages[${i}].content`, 'changed', 'Workers AI refuses null content');
    return { ...message, content: '' };
  });
}

/** `/v1/models` is refused, so the search is used under an account URL that the user set as well. */
async function fetchModels(context: ListContext): Promise<ModelInfo[]> {
  const url = replaceInPath(context.baseUrl, /\/ai\/v1$/, '/ai/models/search');
  const models = await context.list(pathOf(url).endsWith('/search') ? url : undefined);
  return (
    models
      .filter(({ details }) => !details?.task || asObject(details.task).name === 'Text Generation')
      // An entry's `id` is a UUID that no request takes.
      .map((model) => ({ ...model, id: asString(model.details?.name) || model.id }))
  );
}

export default defineProvider({
  name: 'cloudflare-workers-ai',
  aliases: ['cloudflare', 'workers-ai'],
  displayName: 'Cloudflare Workers AI',
  signupUrl: 'https://dash.cloudflare.com/',
  envVars: ['CLOUDFLARE_API_KEY'],
  baseUrl: 'https://api.cloudflare.com/client/v4/accounts/${CLOUDFLARE_ACCOUNT_ID}/ai/v1',
  baseUrlEnvVar: 'CLOUDFLARE_WORKERS_AI_BASE_URL',
  modelsUrl: 'https://api.cloudflare.com/client/v4/accounts/${CLOUDFLARE_ACCOUNT_ID}/ai/models/search',
  supportsVisionToolMessages: false,
  defaultAuxModel: '@cf/openai/gpt-oss-20b',
  modelRules: CLOUDFLARE_WORKERS_AI,
  fallbackModels: [
    '@cf/openai/gpt-oss-120b',
    '@cf/zai-org/glm-4.7-flash',
    '@cf/google/gemma-4-26b-a4b-it',
    '@cf/meta/llama-4-scout-17b-16e-instruct',
  ],
  omitFields: ['store'],
  reasoning: [
    { models: /deepseek-v[4-9]/, off: THINKING_OFF, on: THINKING_ON, effort: { ...THINKING_ON, ...REASONING_EFFORT } },
    { knownEfforts: true, ...effortRule() },
  ],
  prepareMessages,
  fetchModels,
});

/** Other vendors' models, billed by Cloudflare. Without a gateway's id, the account's default gateway is used. */
export const cloudflareAiGateway = defineProvider({
  name: 'cloudflare-ai-gateway',
  displayName: 'Cloudflare AI Gateway',
  signupUrl: 'https://dash.cloudflare.com/',
  envVars: ['CLOUDFLARE_API_TOKEN', 'CLOUDFLARE_API_KEY'],
  sharedEnvVars: ['CLOUDFLARE_API_TOKEN'],
  baseUrl: 'https://api.cloudflare.com/client/v4/accounts/${CLOUDFLARE_ACCOUNT_ID}/ai/v1',
  baseUrlEnvVar: 'CLOUDFLARE_AI_GATEWAY_BASE_URL',
  hostnames: [],
  autoSelect: false,
  supportsHealthCheck: false,
  fallbackModels: ['openai/gpt-5.5', 'anthropic/claude-fable-5', 'alibaba/qwen3.7-plus'],
  reasoning: [effortRule()],
  buildApiKwargsExtras({ env }) {
    const gateway = env.CLOUDFLARE_GATEWAY_ID?.trim();
    return gateway ? { headers: { 'cf-aig-gateway-id': gateway } } : undefined;
  },
});

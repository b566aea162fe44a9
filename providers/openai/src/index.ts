import { defineProvider, type HookContext, type RequestExtras, type Route } from '@hermes/provider-core';
import { effortRule, openAiChatHooks } from '@hermes/provider-core/hooks';

const CACHE_KEY_LENGTH = 64;

/** A key that belongs to several organisations or projects is billed to the one that these headers name. */
function route({ env }: HookContext): Route | undefined {
  const organization = env.OPENAI_ORG_ID?.trim();
  const project = env.OPENAI_PROJECT_ID?.trim();
  if (!organization && !project) return undefined;
  return {
    headers: {
      ...(organization && { 'openai-organization': organization }),
      ...(project && { 'openai-project': project }),
    },
  };
}

function buildApiKwargsExtras(context: HookContext): RequestExtras | undefined {
  const cacheKey =
    context.apiMode === 'chat_completions' && context.sessionId?.slice(0, CACHE_KEY_LENGTH).toWellFormed();
  return cacheKey ? { topLevel: { prompt_cache_key: cacheKey } } : undefined;
}

const codecs = (): Promise<typeof import('./operations.js')> => import('./operations.js');

export default defineProvider({
  name: 'openai',
  aliases: ['openai-api'],
  displayName: 'OpenAI',
  signupUrl: 'https://platform.openai.com/api-keys',
  apiMode: 'codex_responses',
  envVars: ['OPENAI_API_KEY'],
  baseUrl: 'https://api.openai.com/v1',
  baseUrlEnvVar: 'OPENAI_BASE_URL',
  operations: {
    embed: codecs,
    image: async ({ model }) => (await codecs()).imageFor(model),
    speech: codecs,
    transcribe: codecs,
  },
  supportsVision: true,
  // On Chat Completions a tool message takes only text.
  supportsVisionToolMessages: false,
  defaultAuxModel: 'gpt-5.4-mini',
  fallbackModels: [
    'gpt-6.2-sol',
    'gpt-6.3-astra',
    'gpt-6.1-terra',
    'gpt-6.1-sol',
    'gpt-6-luna',
    'gpt-5.6-sol',
    'gpt-5.6-terra',
    'gpt-5.6-luna',
    'gpt-5.5',
    'gpt-5.4',
    'gpt-5.4-mini',
    'gpt-5.3-codex',
    'gpt-4.1',
    'gpt-4o-mini',
  ],
  maxTokensField: 'max_completion_tokens',
  reasoning: [effortRule()],
  route,
  buildApiKwargsExtras,
  ...openAiChatHooks,
  // On Chat Completions only these models search, and they always do.
  vendorTools: [
    { type: 'web_search', apiMode: 'chat_completions', models: /-search-/, body: { web_search_options: {} } },
  ],
});

import { defineProvider, type Effort, type HookContext, type RequestExtras } from '@hermes/provider-core';
import { clampEffort, modelRules, reasoningSetting } from '@hermes/provider-core/hooks';
import { compact } from '@hermes/provider-core/json';

const CACHE_KEY_LENGTH = 64;

/** A model that does not reason answers 400 to any effort, and the others to one outside their own range. */
function reasoningEffort({ model, reasoning, adjust }: HookContext): Effort | undefined {
  const setting = reasoningSetting(reasoning);
  if (setting === 'unset') return undefined;
  const { thinking, efforts = [] } = modelRules(model);
  if (thinking === 'never') {
    adjust('reasoning', 'dropped', 'this model does not reason');
    return undefined;
  }
  if (setting === 'on') return 'medium';
  return clampEffort(setting === 'off' ? 'none' : setting, efforts, adjust);
}

function buildApiKwargsExtras(context: HookContext): RequestExtras | undefined {
  if (context.apiMode !== 'chat_completions') return undefined;
  const cacheKey = context.sessionId?.slice(0, CACHE_KEY_LENGTH).toWellFormed() || undefined;
  return { topLevel: compact({ reasoning_effort: reasoningEffort(context), prompt_cache_key: cacheKey }) };
}

export default defineProvider({
  name: 'openai',
  aliases: ['openai-api'],
  displayName: 'OpenAI',
  signupUrl: 'https://platform.openai.com/api-keys',
  apiMode: 'codex_responses',
  envVars: ['OPENAI_API_KEY'],
  baseUrl: 'https://api.openai.com/v1',
  baseUrlEnvVar: 'OPENAI_BASE_URL',
  supportsVision: true,
  // On Chat Completions a tool message takes only text.
  supportsVisionToolMessages: false,
  defaultAuxModel: 'gpt-5.4-mini',
  fallbackModels: [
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
  buildApiKwargsExtras,
});

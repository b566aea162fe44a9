import {
  defineProvider,
  type HookContext,
  type JsonObject,
  type ListContext,
  type ModelInfo,
  ProviderError,
  type RequestExtras,
} from '@hermes/provider-core';
import { capabilityLookup, REASONING_UNKNOWN, reasoningSetting } from '@hermes/provider-core/hooks';
import { asObject, asObjects, compact } from '@hermes/provider-core/json';
import { OPENROUTER } from '@hermes/provider-models/hosts';

const REASONING_FAMILIES =
  /^~?(deepseek\/|anthropic\/|openai\/|x-ai\/|xiaomi\/|z-ai\/glm|moonshotai\/kimi|google\/(gemini-(?!1)|gemma-[4-9])|qwen\/qwen[3-9]|tencent\/hy[3-9])/i;

/** Whether a catalogue entry lists a parameter, or `undefined` when it has no list. */
function takes(entry: JsonObject | undefined, parameter: string): boolean | undefined {
  const parameters = entry?.supported_parameters;
  return Array.isArray(parameters) ? parameters.includes(parameter) : undefined;
}

const reasoningModels = capabilityLookup(
  ({ data }) => new Set(asObjects(data).flatMap((entry) => (takes(entry, 'reasoning') ? entry.id : []))),
);

/** The catalogue is large, so it is fetched only when the caller asks an unfamiliar model to reason. */
async function reasons(context: HookContext): Promise<boolean | undefined> {
  const { model, rules, providerOptions } = context;
  if (typeof providerOptions.supportsReasoning === 'boolean') return providerOptions.supportsReasoning;
  if (rules.thinking || rules.efforts || REASONING_FAMILIES.test(rules.like ?? model)) return true;
  const ids = await reasoningModels(context, { path: '/v1/models', anonymous: true });
  // A routing suffix such as `:nitro` is not part of the listed id.
  return ids && (ids.has(model) || ids.has(model.split(':')[0]));
}

async function buildApiKwargsExtras(context: HookContext): Promise<RequestExtras | undefined> {
  if (context.apiMode !== 'chat_completions') return undefined;
  const { rules, reasoning, sessionId, adjust } = context;
  // Grok misses its prompt cache without this header.
  const headers = sessionId && rules.family === 'grok' ? { 'x-grok-conv-id': sessionId } : undefined;
  if (!reasoning) return { headers };
  const supported = await reasons(context);
  if (!supported) {
    adjust('reasoning', 'dropped', supported === false ? 'this model does not reason' : REASONING_UNKNOWN);
    return { headers };
  }
  // `reasoning` turns adaptive Claude's thinking on, and `verbosity` sets its effort.
  const adaptive = rules.family === 'claude' && rules.thinking === 'adaptive' && reasoningSetting(reasoning) !== 'off';
  return {
    headers,
    extraBody: { reasoning },
    topLevel: compact({ verbosity: adaptive ? reasoning.effort : undefined }),
  };
}

function paretoPlugins({ model, providerOptions, adjust }: HookContext): JsonObject[] | undefined {
  const score = providerOptions.minCodingScore;
  if (model.toLowerCase() !== 'openrouter/pareto-code' || score == null) return undefined;
  if (typeof score === 'number' && score >= 0 && score <= 1) return [{ id: 'pareto-router', min_coding_score: score }];
  adjust('providerOptions.minCodingScore', 'dropped', 'it must be a number from 0 to 1');
  return undefined;
}

/** The list is public, so the key is sent only if something in between, such as a proxy, asks for it. */
async function fetchModels(context: ListContext): Promise<ModelInfo[]> {
  const models = await context.list(undefined, { anonymous: true }).catch((error: unknown) => {
    const refused = error instanceof ProviderError && (error.status === 401 || error.status === 403);
    if (!refused || !context.apiKey) throw error;
    return context.list();
  });
  return models.filter(({ details }) => takes(details, 'tools') !== false);
}

const WEB_SEARCH = {
  type: 'openrouter:web_search',
  parameters: {
    allowed_domains: '$allowed_domains',
    excluded_domains: '$blocked_domains',
    max_uses: '$max_uses',
    search_context_size: '$search_context_size',
    user_location: '$user_location',
  },
};

export default defineProvider({
  name: 'openrouter',
  aliases: ['or'],
  displayName: 'OpenRouter',
  signupUrl: 'https://openrouter.ai/keys',
  envVars: ['OPENROUTER_API_KEY'],
  baseUrl: 'https://openrouter.ai/api/v1',
  baseUrlEnvVar: 'OPENROUTER_BASE_URL',
  modelsUrl: 'https://openrouter.ai/api/v1/models',
  modelRules: OPENROUTER,
  fallbackModels: [
    'anthropic/claude-sonnet-5.6',
    'anthropic/claude-opus-5.6',
    'anthropic/claude-sonnet-4.6',
    'openai/gpt-6.2-sol',
    'openai/gpt-5.4',
    'google/gemini-4-neon',
    'google/gemini-3.8-flash',
    'deepseek/deepseek-v4.1-flash',
    'qwen/qwen3.7-plus',
  ],
  promptCacheModels: ['claude', 'kimi'],
  buildApiKwargsExtras,
  buildExtraBody: (context): JsonObject | undefined =>
    compact({
      session_id: context.sessionId || undefined,
      provider: compact(asObject(context.providerOptions.providerPreferences)),
      plugins: paretoPlugins(context),
    }),
  fetchModels,
  vendorTools: [{ type: 'web_search', body: { tools: [WEB_SEARCH] } }],
});

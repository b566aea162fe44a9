import {
  defineProvider,
  type HookContext,
  type JsonObject,
  type ListContext,
  type ModelInfo,
  ProviderError,
  type RequestExtras,
} from '@hermes/provider-core';
import {
  capabilityLookup,
  clampEffort,
  effortRange,
  modelRules,
  REASONING_UNKNOWN,
  reasoningSetting,
} from '@hermes/provider-core/hooks';
import { asObject, asObjects, compact } from '@hermes/provider-core/json';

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
  const { model, providerOptions } = context;
  if (typeof providerOptions.supportsReasoning === 'boolean') return providerOptions.supportsReasoning;
  if (REASONING_FAMILIES.test(model)) return true;
  if (!context.reasoning) return false;
  const ids = await reasoningModels(context, { path: '/v1/models', anonymous: true });
  // A routing suffix such as `:nitro` is not part of the listed id.
  return ids && (ids.has(model) || ids.has(model.split(':')[0]));
}

async function buildApiKwargsExtras(context: HookContext): Promise<RequestExtras | undefined> {
  if (context.apiMode !== 'chat_completions') return undefined;
  const { model, reasoning, sessionId, adjust } = context;
  // Grok misses its prompt cache without this header.
  const headers = sessionId && /^x-?ai\/grok-/i.test(model) ? { 'x-grok-conv-id': sessionId } : undefined;
  const supported = await reasons(context);
  if (!supported) {
    if (reasoning)
      adjust('reasoning', 'dropped', supported === false ? 'this model does not reason' : REASONING_UNKNOWN);
    return { headers };
  }
  const { family, thinking } = modelRules(model);
  if (family !== 'claude' || thinking !== 'adaptive')
    return { headers, extraBody: { reasoning: reasoning ?? { enabled: true, effort: 'medium' } } };

  // Adaptive Claude answers 400 to `reasoning` when it is off, and on turns after a tool call.
  const setting = reasoningSetting(reasoning);
  if (setting === 'off' || setting === 'on')
    adjust('reasoning', 'dropped', 'this model decides for itself when to think');
  if (setting === 'unset' || setting === 'off' || setting === 'on') return undefined;
  adjust('reasoning.effort', 'moved', 'this model takes its effort as verbosity');
  return { topLevel: { verbosity: clampEffort(setting, effortRange('low', 'max'), adjust) } };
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

export default defineProvider({
  name: 'openrouter',
  aliases: ['or'],
  displayName: 'OpenRouter',
  signupUrl: 'https://openrouter.ai/keys',
  envVars: ['OPENROUTER_API_KEY'],
  baseUrl: 'https://openrouter.ai/api/v1',
  baseUrlEnvVar: 'OPENROUTER_BASE_URL',
  modelsUrl: 'https://openrouter.ai/api/v1/models',
  fallbackModels: [
    'anthropic/claude-sonnet-4.6',
    'openai/gpt-5.4',
    'deepseek/deepseek-chat',
    'google/gemini-3-flash-preview',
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
});

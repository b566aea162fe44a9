import { defineProvider, type HookContext, type JsonObject, type Route } from '@hermes/provider-core';
import { effortRule, hostMatches, hostnameOf, openAiChatHooks, pathOf } from '@hermes/provider-core/hooks';

const OPENAI_PATH = /^$|\/(openai(\/v1)?|models)$/;

/** Claude has its own path in a resource. There a key goes in `x-api-key`, and only an Entra ID token is a bearer. */
function claudeRoute(url: URL, path: string, { apiKey = '', keyFromFunction }: HookContext): Route {
  if (!/\/anthropic(\/v1)?$/.test(path)) url.pathname = `${path.replace(OPENAI_PATH, '')}/anthropic`;
  if (!url.searchParams.has('api-version')) url.searchParams.set('api-version', '2025-04-15');
  return {
    baseUrl: url.href,
    authHeader: keyFromFunction || /^eyJ[^.]*\./.test(apiKey) ? 'authorization' : 'x-api-key',
  };
}

function route(context: HookContext): Route | undefined {
  const { rules, baseUrl } = context;
  if (!URL.canParse(baseUrl)) return undefined;
  const url = new URL(baseUrl);
  const path = pathOf(baseUrl);
  if (/\/anthropic(\/v1)?$/.test(path) || (rules.family === 'claude' && OPENAI_PATH.test(path)))
    return claudeRoute(url, path, context);
  // The portal shows a resource's address without the path of its API.
  if (path === '' && hostMatches(url.hostname, 'azure.com')) url.pathname = '/openai/v1';
  // GPT-5, Codex and the o-series answer 400 on Chat Completions.
  const reasons = rules.family === 'gpt' && (rules.thinking === 'effort' || rules.developerRole);
  return { apiMode: reasons ? 'codex_responses' : undefined, baseUrl: url.href };
}

/** Azure OpenAI refuses `max_tokens` for newer models, and a deployment's name can hide its model. */
function renameCap(body: JsonObject, { apiMode, baseUrl, providerOptions, adjust }: HookContext): JsonObject {
  const renames = apiMode === 'chat_completions' && hostMatches(hostnameOf(baseUrl), 'openai.azure.com');
  if (!renames || providerOptions.maxTokensField || body.max_tokens === undefined) return body;
  adjust('max_tokens', 'moved', 'it is max_completion_tokens here');
  const { max_tokens, ...rest } = body;
  return { ...rest, max_completion_tokens: max_tokens };
}

export default defineProvider({
  name: 'azure-foundry',
  aliases: ['azure', 'azure-ai-foundry', 'azure-ai'],
  displayName: 'Azure Foundry',
  signupUrl: 'https://ai.azure.com/',
  envVars: ['AZURE_FOUNDRY_API_KEY', 'AZURE_OPENAI_API_KEY'],
  baseUrlEnvVar: 'AZURE_FOUNDRY_BASE_URL',
  operations: { embed: true, image: true, speech: true, transcribe: true },
  hostnames: ['openai.azure.com', 'services.ai.azure.com'],
  // A bearer token carries a key and an Entra ID token alike.
  authHeader: 'authorization',
  reasoning: [
    { knownEfforts: true, ...effortRule() },
    { models: /deepseek-v[4-9]/, ...effortRule('none', 'low', 'medium', 'high') },
  ],
  route,
  prepareBody: async (body, context) => renameCap(await openAiChatHooks.prepareBody(body, context), context),
});

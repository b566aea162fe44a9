import { defineProvider, type HookContext, type Route } from '@hermes/provider-core';
import { hostMatches, hostnameOf, pathOf, REASONING_EFFORT } from '@hermes/provider-core/hooks';

function route({ model, baseUrl }: HookContext): Route | undefined {
  // GPT-5, Codex and the o-series answer 400 on Chat Completions.
  const apiMode = /(^|\/)(gpt-([5-9]|[12]\d)|codex|o[134](?![a-z\d]))/i.test(model) ? 'codex_responses' : undefined;
  if (!URL.canParse(baseUrl)) return undefined;
  const url = new URL(baseUrl);
  const path = pathOf(baseUrl);
  if (/\/anthropic(\/v1)?$/.test(path)) {
    if (!url.searchParams.has('api-version')) url.searchParams.set('api-version', '2025-04-15');
    return { baseUrl: url.href };
  }
  // The portal shows a resource's address without the path of its API.
  if (path === '' && hostMatches(url.hostname, 'azure.com')) url.pathname = '/openai/v1';
  return { apiMode, baseUrl: url.href };
}

export default defineProvider({
  name: 'azure-foundry',
  aliases: ['azure', 'azure-ai-foundry', 'azure-ai'],
  displayName: 'Azure Foundry',
  signupUrl: 'https://ai.azure.com/',
  envVars: ['AZURE_FOUNDRY_API_KEY'],
  baseUrlEnvVar: 'AZURE_FOUNDRY_BASE_URL',
  hostnames: ['openai.azure.com', 'services.ai.azure.com'],
  // A bearer token carries a key and an Entra ID token alike, on every route.
  authHeader: 'authorization',
  reasoning: [{ models: /(^|\/)(gpt-[5-9]|o[134])/, effort: REASONING_EFFORT }],
  route,
  prepareBody(body, { apiMode, baseUrl, providerOptions, adjust }) {
    // Azure OpenAI refuses `max_tokens` for newer models, and a deployment's name can hide its model.
    const renames = apiMode === 'chat_completions' && hostMatches(hostnameOf(baseUrl), 'openai.azure.com');
    if (!renames || providerOptions.maxTokensField || body.max_tokens === undefined) return body;
    adjust('max_tokens', 'moved', 'it is max_completion_tokens here');
    const { max_tokens, ...rest } = body;
    return { ...rest, max_completion_tokens: max_tokens };
  },
});

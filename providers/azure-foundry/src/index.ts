import { defineProvider, hostMatches, hostnameOf, modelRules, REASONING_EFFORT } from '@hermes/provider-core';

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
  // GPT-5, Codex and the o-series answer 400 on Chat Completions.
  route: ({ model }) => (modelRules(model).thinking === 'effort' ? { apiMode: 'codex_responses' } : undefined),
  prepareBody(body, { apiMode, baseUrl, providerOptions }) {
    // Azure OpenAI refuses `max_tokens` for newer models, and a deployment's name can hide its model.
    const renames = apiMode === 'chat_completions' && hostMatches(hostnameOf(baseUrl), 'openai.azure.com');
    if (!renames || providerOptions.maxTokensField || body.max_tokens === undefined) return body;
    const { max_tokens, ...rest } = body;
    return { ...rest, max_completion_tokens: max_tokens };
  },
});
